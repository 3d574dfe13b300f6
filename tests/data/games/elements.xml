<ls>
 <l>
  <width>7</width>
  <height>6</height>
  <clue r="1" c="1">1</clue>
  <clue r="1" c="3">1</clue>
  <clue r="2" c="5">1</clue>
  <wall r="3" c="5"/>
  <wall r="4" c="3"/>
  <clue r="5" c="3">2</clue>
  <clue r="6" c="5">0</clue>
  <clue r="6" c="7">1</clue>
 </l>
 <l>
  <width>7</width>
  <height>6</height>
  <wall r="1" c="1"/>
  <wall r="1" c="7"/>
  <clue r="2" c="4">0</clue>
  <clue r="3" c="2">2</clue>
  <clue r="4" c="6">1</clue>
  <clue r="5" c="4">4</clue>
  <wall r="6" c="1"/>
  <wall r="6" c="7"/>
 </l>
 <l>
  <width>7</width>
  <height>6</height>
  <clue r="1" c="3">2</clue>
  <clue r="2" c="3">1</clue>
  <wall r="2" c="4"/>
  <clue r="3" c="2">2</clue>
  <clue r="4" c="6">2</clue>
  <wall r="5" c="4"/>
  <wall r="5" c="5"/>
  <clue r="6" c="5">2</clue>
 </l>
</ls>
