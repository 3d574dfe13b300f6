<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/page">
    <file>body.html</file>
    <file>page.css</file>
    <file>list.css</file>
    <file>board.css</file>
    <file>level.css</file>
    <file>pack.js</file>
    <file>text.js</file>
    <file>progress.js</file>
    <file>game.js</file>
    <file>main.js</file>
    <file>akari/page.css</file>
    <file>akari/page.js</file>
    <file>mathmaster/page.css</file>
    <file>mathmaster/page.js</file>
  </gresource>
</gresources>
