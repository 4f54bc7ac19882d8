<TextureAtlas imagePath="space.png">
  <SubTexture name="ship.png" x="0" y="0" width="96" height="80"/>
  <SubTexture name="flame_1.png" x="0" y="98" width="64" height="28" pivotX="64" pivotY="14"/>
  <SubTexture name="flame_2.png" x="66" y="98" width="64" height="28" pivotX="64" pivotY="14"/>
  <SubTexture name="flame_3.png" x="132" y="98" width="64" height="28" pivotX="64" pivotY="14"/>
  <SubTexture name="rock.png" x="98" y="0" width="88" height="88"/>
  <SubTexture name="gem.png" x="190" y="0" width="48" height="48"/>
</TextureAtlas>
