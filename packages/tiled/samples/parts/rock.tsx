<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="rock" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="rock.png" width="32" height="32"/>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <objectgroup>
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,0 16,-8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3" type="Coin">
  <properties>
   <property name="metal" value="tin"/>
   <property name="shines" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="3" duration="100"/>
   <frame tileid="0" duration="300"/>
  </animation>
 </tile>
</tileset>
