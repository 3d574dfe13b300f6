<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="puzzlewright">
  <enum id="io.github.puzzlewright.Puzzlewright.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>

  <schema id="io.github.puzzlewright.Puzzlewright" path="/io/github/puzzlewright/Puzzlewright/">
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-boards" type="b">
      <default>true</default>
      <summary>Whether the list of boards is shown</summary>
    </key>
    <key name="show-inspector" type="b">
      <default>true</default>
      <summary>Whether the inspector is shown</summary>
    </key>
    <key name="show-forced" type="b">
      <default>true</default>
      <summary>Whether the board shows forced cells and candidates</summary>
    </key>
    <key name="show-forced-at-best" type="b">
      <default>false</default>
      <summary>Whether the board shows the cells that are forced at par</summary>
    </key>
    <key name="show-finishing" type="b">
      <default>false</default>
      <summary>Whether the board shows what would finish it</summary>
    </key>
    <key name="show-spare" type="b">
      <default>false</default>
      <summary>Whether the board shows spare clues</summary>
    </key>
    <key name="color-scheme" enum="io.github.puzzlewright.Puzzlewright.ColorScheme">
      <default>"system"</default>
      <summary>Whether the window is light, dark or follows the system</summary>
    </key>
    <key name="last-puzzle-number" type="s">
      <default>""</default>
      <summary>The puzzle number of the board generated last</summary>
    </key>
    <key name="generate-count" type="i">
      <range min="1" max="100"/>
      <default>6</default>
      <summary>How many boards to generate at a time</summary>
    </key>
    <key name="author" type="s">
      <default>""</default>
      <summary>The author of new boards</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The files opened lately, newest first</summary>
    </key>
  </schema>
</schemalist>
