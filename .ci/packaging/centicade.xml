<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-centicade-replay">
    <comment>Centicade replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="centicade"/>
    <glob pattern="*.replay"/>
    <magic priority="60">
      <match type="string" offset="0:128" value="centicade-replay "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-gnome-nibbles-level">
    <comment>Snake level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="centicade"/>
    <glob pattern="*.gnl"/>
  </mime-type>
</mime-info>
