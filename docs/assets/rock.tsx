<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="rock" tilewidth="16" tileheight="16" tilecount="6" columns="2">
 <image source="rock.png" width="32" height="48"/>
</tileset>
