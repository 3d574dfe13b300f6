<?xml version="1.0"?>
<pack>
  <!-- 0 -->
  <stage name="A &amp; 0">
    <row>1o1oooo</row>
    <row>oooo1oo</row>
    <row>ooooBoo</row>
    <row>ooBoooo</row>
    <row>oo2oooo</row>
    <row>oooo0o1</row>
  </stage>
  <!-- 1 -->
  <stage name="A &amp; 1">
    <row>BoooooB</row>
    <row>ooo0ooo</row>
    <row>o2ooooo</row>
    <row>ooooo1o</row>
    <row>ooo4ooo</row>
    <row>BoooooB</row>
  </stage>
  <!-- 2 -->
  <stage name="A &amp; 2">
    <row>oo2oooo</row>
    <row>oo1Booo</row>
    <row>o2ooooo</row>
    <row>ooooo2o</row>
    <row>oooBBoo</row>
    <row>oooo2oo</row>
  </stage>
</pack>
