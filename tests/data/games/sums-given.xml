<p>
<puzzle>
<c x="0" y="0" v="4" given="1"/>
<c x="1" y="0" v="+" given="1"/>
<c x="2" y="0" v="14" given="0"/>
<c x="3" y="0" v="=" given="1"/>
<c x="4" y="0" v="18" given="0"/>
<c x="4" y="1" v="+" given="1"/>
<c x="4" y="2" v="6" given="1"/>
<c x="4" y="3" v="=" given="1"/>
<c x="4" y="4" v="24" given="0"/>
<c x="5" y="4" v="/" given="1"/>
<c x="6" y="4" v="8" given="1"/>
<c x="7" y="4" v="=" given="1"/>
<c x="8" y="4" v="3" given="1"/>
<tray>14 18 24 26</tray>
</puzzle>
<puzzle>
<c x="0" y="0" v="11" given="1"/>
<c x="4" y="0" v="5" given="1"/>
<c x="0" y="1" v="+" given="1"/>
<c x="4" y="1" v="-" given="1"/>
<c x="0" y="2" v="3" given="1"/>
<c x="4" y="2" v="3" given="0"/>
<c x="0" y="3" v="=" given="1"/>
<c x="4" y="3" v="=" given="1"/>
<c x="0" y="4" v="14" given="0"/>
<c x="1" y="4" v="/" given="1"/>
<c x="2" y="4" v="7" given="1"/>
<c x="3" y="4" v="=" given="1"/>
<c x="4" y="4" v="2" given="0"/>
<tray>2 3 9 14</tray>
</puzzle>
</p>
