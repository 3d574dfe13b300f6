<levels>
<level id="0"><![CDATA[
1 1    
    1  
    W  
  W    
  2    
    0 1
]]></level>
<level id="1"><![CDATA[
W     W
   0   
 2     
     1 
   4   
W     W
]]></level>
<level id="2"><![CDATA[
  2    
  1W   
 2     
     2 
   WW  
    2  
]]></level>
</levels>
