<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.sobremesa.Sobremesa</id>
  <name>Sobremesa</name>
  <summary>Play board games against friends or the computer</summary>
  <summary xml:lang="es">Juega a juegos de mesa con tus amigos o contra el ordenador</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Sobremesa developers</developer_name>
  <description>
    <p>
      Play Monopoly and The Castles of Burgundy with friends, at one computer or over a network, and against
      bots. Pieces are dragged by hand, any move can be undone, and every move is saved as it is made.
    </p>
    <p xml:lang="es">
      Juega al Monopoly y a Los Castillos de Borgoña con tus amigos, en un mismo ordenador o en red, y contra
      bots. Las piezas se arrastran a mano, y cada jugada se guarda al momento y se puede deshacer.
    </p>
  </description>
  <launchable type="desktop-id">sobremesa.desktop</launchable>
  <provides>
    <binary>sobremesa</binary>
    <mediatype>application/x-sobremesa</mediatype>
    <mediatype>x-scheme-handler/sobremesa</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
