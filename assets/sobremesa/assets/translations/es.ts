<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>Sobremesa</name>
  <message>
   <source>${figure}</source>
   <translation>{figure} $</translation>
  </message>
  <message>
   <source>&amp;About Sobremesa</source>
   <translation>&amp;Acerca de Sobremesa</translation>
  </message>
  <message>
   <source>&amp;Analysis board</source>
   <translation>Tablero de &amp;análisis</translation>
  </message>
  <message>
   <source>&amp;Board</source>
   <translation>&amp;Tablero</translation>
  </message>
  <message>
   <source>&amp;Challenge a friend…</source>
   <translation>Retar a a&amp;lguien…</translation>
  </message>
  <message>
   <source>&amp;Chat</source>
   <translation>&amp;Chat</translation>
  </message>
  <message>
   <source>&amp;Deals and challenges…</source>
   <translation>Partida del día y &amp;retos…</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>&amp;Archivo</translation>
  </message>
  <message>
   <source>&amp;Full screen</source>
   <translation>&amp;Pantalla completa</translation>
  </message>
  <message>
   <source>&amp;Game</source>
   <translation>&amp;Partida</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>A&amp;yuda</translation>
  </message>
  <message>
   <source>&amp;History</source>
   <translation>&amp;Historial</translation>
  </message>
  <message>
   <source>&amp;Home</source>
   <translation>&amp;Inicio</translation>
  </message>
  <message>
   <source>&amp;Join or host…</source>
   <translation>Unirse o in&amp;vitar…</translation>
  </message>
  <message>
   <source>&amp;New game…</source>
   <translation>&amp;Nueva partida…</translation>
  </message>
  <message>
   <source>&amp;Open…</source>
   <translation>&amp;Abrir…</translation>
  </message>
  <message>
   <source>&amp;Quit</source>
   <translation>&amp;Salir</translation>
  </message>
  <message>
   <source>&amp;Redo</source>
   <translation>&amp;Rehacer</translation>
  </message>
  <message>
   <source>&amp;Rules</source>
   <translation>&amp;Reglas</translation>
  </message>
  <message>
   <source>&amp;Settings</source>
   <translation>Aj&amp;ustes</translation>
  </message>
  <message>
   <source>&amp;Statistics of this game</source>
   <translation>&amp;Estadísticas de esta partida</translation>
  </message>
  <message>
   <source>&amp;Tutor in this game</source>
   <translation>&amp;Tutor en esta partida</translation>
  </message>
  <message>
   <source>&amp;Undo</source>
   <translation>&amp;Deshacer</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>&amp;Ver</translation>
  </message>
  <message>
   <source>({times} times)</source>
   <translation>({times} veces)</translation>
  </message>
  <message>
   <source>* With help</source>
   <translation>* Con ayuda</translation>
  </message>
  <message>
   <source>+{gain}</source>
   <translation>+{gain}</translation>
  </message>
  <message>
   <source>+{points}</source>
   <translation>+{points}</translation>
  </message>
  <message>
   <source>15 points! The watchtower gave 4. Its space was a whole region, a group of one colour: 1 point for the size, and 10 for finishing it in phase A. Now watch your rival use her 5 and her 4.</source>
   <translation>¡15 puntos! La torre ha dado 4. Su casilla era un área entera, un grupo de un solo color: 1 punto por el tamaño y 10 por completarla en la fase A. Ahora mira cómo usa tu rival su 5 y su 4.</translation>
  </message>
  <message>
   <source>2nd</source>
   <translation>2.º</translation>
  </message>
  <message>
   <source>3rd</source>
   <translation>3.er</translation>
  </message>
  <message>
   <source>4 + 3 cows made 7 points, and the phase is over. Each mine has paid its owner 1 silver. The tiles left in the depots have been cleared away, and every depot refilled. Goods stay where they lie.</source>
   <translation>4 + 3 vacas, 7 puntos, y se acaba la fase. Cada mina ha pagado 1 de plata a su dueño. Las losetas que quedaban en los depósitos se han retirado, y todos se han repuesto. Los bienes se quedan donde están.</translation>
  </message>
  <message>
   <source>4th</source>
   <translation>4.º</translation>
  </message>
  <message>
   <source>5th</source>
   <translation>5.º</translation>
  </message>
  <message>
   <source>6th</source>
   <translation>6.º</translation>
  </message>
  <message>
   <source>7th</source>
   <translation>7.º</translation>
  </message>
  <message>
   <source>8th</source>
   <translation>8.º</translation>
  </message>
  <message>
   <source>A Free Parking pot, double pay on GO, and no auctions.</source>
   <translation>Bote en el Aparcamiento, sueldo doble en la Salida y sin subastas.</translation>
  </message>
  <message>
   <source>A bad omen.</source>
   <translation>Mal presagio.</translation>
  </message>
  <message>
   <source>A bargain</source>
   <translation>Una ganga</translation>
  </message>
  <message>
   <source>A bid must beat the last one.</source>
   <translation>Cada puja debe superar la anterior.</translation>
  </message>
  <message>
   <source>A bid of {amount} less may be enough, and can still be raised.</source>
   <translation>Puede bastar con pujar {amount} menos, y siempre se puede subir.</translation>
  </message>
  <message>
   <source>A bot is playing for you.</source>
   <translation>Un bot juega por ti.</translation>
  </message>
  <message>
   <source>A bot is playing for {name}.</source>
   <translation>Un bot juega por {name}.</translation>
  </message>
  <message>
   <source>A bot plays for {name} from now on. A new link can give the seat back.</source>
   <translation>Un bot jugará por {name} a partir de ahora. Con un enlace nuevo se le puede devolver el asiento.</translation>
  </message>
  <message>
   <source>A bot plays it from now on, and only the host can give it back to you.</source>
   <translation>Lo jugará un bot a partir de ahora, y solo el anfitrión podrá devolvértelo.</translation>
  </message>
  <message>
   <source>A bot stands in</source>
   <translation>Le sustituye un bot</translation>
  </message>
  <message>
   <source>A bot stands in for {name}.</source>
   <translation>Un bot sustituye a {name}.</translation>
  </message>
  <message>
   <source>A builder: her towns come first.</source>
   <translation>Una constructora: sus ciudades son lo primero.</translation>
  </message>
  <message>
   <source>A cake arrives. It is suspiciously heavy.</source>
   <translation>Te llega una tarta. Pesa sospechosamente.</translation>
  </message>
  <message>
   <source>A card may bring luck or a bill. This one pays. End your turn.</source>
   <translation>Una carta puede traer una alegría o una factura. Con esta cobras. Termina el turno.</translation>
  </message>
  <message>
   <source>A church takes a mine, monastery or castle for free. Take the mine from depot 5.</source>
   <translation>La iglesia toma gratis una mina, un monasterio o un castillo. Toma la mina del depósito 5.</translation>
  </message>
  <message>
   <source>A clean sweep</source>
   <translation>Barrido total</translation>
  </message>
  <message>
   <source>A coached game</source>
   <translation>Una partida con entrenador</translation>
  </message>
  <message>
   <source>A counter-offer for {name}, from {other}</source>
   <translation>Contraoferta de {other} para {name}</translation>
  </message>
  <message>
   <source>A debt can be put off only after a double, with another roll to come.</source>
   <translation>Una deuda solo se aplaza tras sacar dobles, cuando queda otra tirada.</translation>
  </message>
  <message>
   <source>A debt to a player may be paid in deeds, at their price.</source>
   <translation>Las deudas con un jugador se pueden pagar con propiedades, por su precio.</translation>
  </message>
  <message>
   <source>A debtor cannot give away what the creditor is owed.</source>
   <translation>Quien tiene deudas no puede regalar lo que debe a su acreedor.</translation>
  </message>
  <message>
   <source>A deed that is not bought goes to the highest bidder.</source>
   <translation>La propiedad que no se compra va al mejor postor.</translation>
  </message>
  <message>
   <source>A die that shows {number} takes one of its tiles. A ship loads its goods.</source>
   <translation>Con un {number} tomas una de sus losetas. Con un barco cargas sus bienes.</translation>
  </message>
  <message>
   <source>A double rolls again. Three doubles in a row go to jail.</source>
   <translation>Con dobles vuelves a tirar. Con tres dobles seguidos, a la cárcel.</translation>
  </message>
  <message>
   <source>A double would save the {amount} fine.</source>
   <translation>Unos dobles ahorrarían la multa de {amount}.</translation>
  </message>
  <message>
   <source>A few words at big moments.</source>
   <translation>Unas palabras en los grandes momentos.</translation>
  </message>
  <message>
   <source>A film crew rents your kitchen for a week.</source>
   <translation>Te alquilan la cocina una semana para un rodaje.</translation>
  </message>
  <message>
   <source>A fine harvest.</source>
   <translation>Buena cosecha.</translation>
  </message>
  <message>
   <source>A first round</source>
   <translation>La primera ronda</translation>
  </message>
  <message>
   <source>A friend swears by a tiny restaurant across town.</source>
   <translation>Te hablan maravillas de una tasca en la otra punta de la ciudad.</translation>
  </message>
  <message>
   <source>A friend’s code, or their whole line</source>
   <translation>El código que te han enviado, o el mensaje entero</translation>
  </message>
  <message>
   <source>A full hold</source>
   <translation>Bodega llena</translation>
  </message>
  <message>
   <source>A full pasture</source>
   <translation>Prado repleto</translation>
  </message>
  <message>
   <source>A game can be passed on once it is over: its code holds the dice.</source>
   <translation>Podrás retar con esta partida cuando termine: su código contiene los dados.</translation>
  </message>
  <message>
   <source>A game for two against the best match for your rating of {rating}.</source>
   <translation>Un mano a mano contra el rival que mejor encaja con tu nivel de {rating}.</translation>
  </message>
  <message>
   <source>A game for two, which gives you a first rating.</source>
   <translation>Un mano a mano, que te dará tu primer nivel.</translation>
  </message>
  <message>
   <source>A game that you leave while behind counts as lost if you delete it, or after a week untouched. Finish it at any time, and its real result counts instead.</source>
   <translation>Una partida que dejas cuando vas por detrás cuenta como perdida si la borras o pasa una semana sin tocarla. Termínala cuando quieras y contará su resultado real.</translation>
  </message>
  <message>
   <source>A golden age</source>
   <translation>Edad de oro</translation>
  </message>
  <message>
   <source>A great-uncle remembers you fondly, if vaguely.</source>
   <translation>Un tío abuelo te recuerda con cariño, aunque vagamente.</translation>
  </message>
  <message>
   <source>A grocer: he loads goods, and sells them fresh.</source>
   <translation>Un tendero: carga mercancías, y las vende frescas.</translation>
  </message>
  <message>
   <source>A group earns little until it is built on. Compare what each of you could build after the swap.</source>
   <translation>Un grupo rinde poco hasta que tiene casas. Compara lo que podría construir cada uno tras el cambio.</translation>
  </message>
  <message>
   <source>A group for a group</source>
   <translation>Grupo por grupo</translation>
  </message>
  <message>
   <source>A group is built evenly, so the next house goes on another street.</source>
   <translation>En un grupo se construye por igual, así que la siguiente casa va en otra calle.</translation>
  </message>
  <message>
   <source>A group may change hands with its buildings on it.</source>
   <translation>Un grupo puede cambiar de manos con sus edificios.</translation>
  </message>
  <message>
   <source>A guest</source>
   <translation>Invitado</translation>
  </message>
  <message>
   <source>A guest is at the door</source>
   <translation>Llaman a la puerta</translation>
  </message>
  <message>
   <source>A hard bargainer, with a counter-offer always ready.</source>
   <translation>Un negociador duro, siempre con una contraoferta a punto.</translation>
  </message>
  <message>
   <source>A herder, who fills her pastures early.</source>
   <translation>Una pastora, que llena pronto sus prados.</translation>
  </message>
  <message>
   <source>A host is nearby, but cannot be joined.</source>
   <translation>Hay un anfitrión cerca, pero no se puede entrar.</translation>
  </message>
  <message>
   <source>A hotel is the most that a street can hold.</source>
   <translation>En una calle cabe un hotel como máximo.</translation>
  </message>
  <message>
   <source>A hotel needs four houses on the street first.</source>
   <translation>Para poner un hotel, la calle necesita antes cuatro casas.</translation>
  </message>
  <message>
   <source>A letter or figure in that code is wrong. Check it against the one you were sent.</source>
   <translation>Alguna letra o cifra de ese código está mal. Compáralo con el que te enviaron.</translation>
  </message>
  <message>
   <source>A line for your friends</source>
   <translation>Un mensaje para tus amigos</translation>
  </message>
  <message>
   <source>A mine placed in phase A pays five times, and these depots get only one a phase.</source>
   <translation>Una mina colocada en la fase A paga cinco veces, y a estos depósitos solo llega una por fase.</translation>
  </message>
  <message>
   <source>A monastery works only in your duchy. Place it on the yellow 1.</source>
   <translation>Un monasterio solo funciona en tu ducado. Colócalo en el 1 amarillo.</translation>
  </message>
  <message>
   <source>A mortgage on {square} would cost {interest} in interest to lift.</source>
   <translation>Hipotecar {square} costaría luego {interest} de intereses.</translation>
  </message>
  <message>
   <source>A name for these rules</source>
   <translation>Un nombre para estas reglas</translation>
  </message>
  <message>
   <source>A new phase, and you choose first. Study your rival’s duchy: which tile would hurt most in their hands?</source>
   <translation>Empieza una fase y eliges tú primero. Estudia el ducado de tu rival: ¿qué loseta haría más daño en sus manos?</translation>
  </message>
  <message>
   <source>A new tile must touch one that is already in your duchy.</source>
   <translation>La loseta nueva debe tocar otra que ya esté en tu ducado.</translation>
  </message>
  <message>
   <source>A number is added to the move. Three alike go to any square.</source>
   <translation>Un número se suma al movimiento. Con un trío vas a la casilla que quieras.</translation>
  </message>
  <message>
   <source>A pass would leave it to {rival} for {bid}.</source>
   <translation>Pasar sería dejar que {rival} gane la subasta por {bid}.</translation>
  </message>
  <message>
   <source>A player needs a name.</source>
   <translation>Cada jugador necesita un nombre.</translation>
  </message>
  <message>
   <source>A player who is short of cash and rolls again may pay at the turn's end.</source>
   <translation>Si te falta dinero y vuelves a tirar, puedes pagar al final del turno.</translation>
  </message>
  <message>
   <source>A purchase takes no die. These cows are worth 10 to your herd, and the new phase would have cleared them away.</source>
   <translation>Comprar no gasta dado. Estas vacas valen 10 puntos en tu rebaño, y la fase nueva las habría retirado.</translation>
  </message>
  <message>
   <source>A puzzle</source>
   <translation>Un problema</translation>
  </message>
  <message>
   <source>A puzzle, once more</source>
   <translation>Un problema, otra vez</translation>
  </message>
  <message>
   <source>A question mark means that a rating is still a guess. Progress has the whole record.</source>
   <translation>La interrogación indica que el nivel aún es provisional. En Progreso está todo el historial.</translation>
  </message>
  <message>
   <source>A race for a bonus</source>
   <translation>La carrera por un color</translation>
  </message>
  <message>
   <source>A region finished in this phase scores {points} on top of its size. After five rounds the mines pay and the depots get new tiles. The game ends after phase E.</source>
   <translation>Un área completada en esta fase da {points}, además de los de su tamaño. Tras cinco rondas, las minas pagan y los depósitos se renuevan. La partida termina tras la fase E.</translation>
  </message>
  <message>
   <source>A region is a connected group of spaces of one colour. Filling one of 1 to 8 spaces scores {points}.</source>
   <translation>Un área es un grupo de casillas conectadas del mismo color. Completar una de 1 a 8 casillas da {points}.</translation>
  </message>
  <message>
   <source>A region now scores {points} extra.</source>
   <translation>Ahora cada área da {points} más.</translation>
  </message>
  <message>
   <source>A region of {size} lacks {left} tiles, and {tile} can be one of them.</source>
   <translation>A un área de {size} le faltan {left} losetas, y ahí hay sitio para {tile}.</translation>
  </message>
  <message>
   <source>A rematch is on offer.</source>
   <translation>Hay una revancha propuesta.</translation>
  </message>
  <message>
   <source>A rest. Nothing happens here.</source>
   <translation>Un descanso. Aquí no pasa nada.</translation>
  </message>
  <message>
   <source>A rival offers more than twice the price of your only orange street, and you could use the cash. What do you answer?</source>
   <translation>Un rival te ofrece más del doble del precio de tu única calle naranja, y el dinero te vendría bien. ¿Qué respondes?</translation>
  </message>
  <message>
   <source>A sale takes all your goods of one kind. With two players each tile scores 2 points, and the sale pays 1 silver. Your 5 sells your cheese: drag it to the stall marked Sell.</source>
   <translation>Se venden a la vez todos tus bienes de un tipo. Entre dos jugadores, cada uno da 2 puntos, y la venta, 1 de plata. Tu 5 vende el queso: arrástralo al puesto que dice Vender.</translation>
  </message>
  <message>
   <source>A sale would bring your second silver. Look in the black depot for what suits your herd.</source>
   <translation>Una venta te daría la segunda moneda. Busca en el depósito negro lo que le va a tu rebaño.</translation>
  </message>
  <message>
   <source>A server</source>
   <translation>Un servidor</translation>
  </message>
  <message>
   <source>A shared game can be passed on once it is over, from Your games.</source>
   <translation>Con una partida en red podrás retar cuando termine, desde Tus partidas.</translation>
  </message>
  <message>
   <source>A shared game has ended. {game}</source>
   <translation>Ha terminado una partida compartida. {game}</translation>
  </message>
  <message>
   <source>A ship can load it.</source>
   <translation>Se puede cargar con un barco.</translation>
  </message>
  <message>
   <source>A ship in a phase’s last round can win the first choice of the new tiles. Here that is a castle worth 13: a region and the bonus.</source>
   <translation>Un barco en la última ronda de una fase puede dejarte elegir primero entre las losetas nuevas. Aquí, un castillo de 13 puntos: un área y la bonificación.</translation>
  </message>
  <message>
   <source>A ship loads all the goods that fit.</source>
   <translation>Un barco carga todos los bienes que quepan.</translation>
  </message>
  <message>
   <source>A ship loads at one depot, unless you have monastery 5.</source>
   <translation>Un barco carga en un solo depósito, salvo que tengas el monasterio 5.</translation>
  </message>
  <message>
   <source>A ship loads the goods of any one depot. You can hold three kinds, and any amount of each. You have two, so from depot 4 come the cheese and one new kind. Drag them to your goods, and choose silk or wheat.</source>
   <translation>Un barco carga los bienes de un depósito. Te caben tres tipos, en cualquier cantidad. Ya tienes dos, así que del depósito 4 vienen el queso y un tipo nuevo. Arrástralos a tus bienes y elige seda o trigo.</translation>
  </message>
  <message>
   <source>A short game with the same dice for everyone, scored against the expert</source>
   <translation>Una partida corta con los mismos dados para todos, en la que te mides con la experta</translation>
  </message>
  <message>
   <source>A short game, with deeds dealt: the richest at the end wins.</source>
   <translation>Una partida corta, con propiedades repartidas: gana quien acabe con más patrimonio.</translation>
  </message>
  <message>
   <source>A slight delay.</source>
   <translation>Un ligero retraso.</translation>
  </message>
  <message>
   <source>A slow market.</source>
   <translation>Hoy no se vende.</translation>
  </message>
  <message>
   <source>A sound investment.</source>
   <translation>Una buena inversión.</translation>
  </message>
  <message>
   <source>A third die after your first lap, and more cash to start. Most games end sooner.</source>
   <translation>Un tercer dado tras la primera vuelta y más dinero inicial. La partida suele acabar antes.</translation>
  </message>
  <message>
   <source>A ticket costs {amount}.</source>
   <translation>El billete cuesta {amount}.</translation>
  </message>
  <message>
   <source>A tile can be worth more to your rival than to you.</source>
   <translation>Una loseta puede valer más para tu rival que para ti.</translation>
  </message>
  <message>
   <source>A tile costs 2 silver. Sales, mines and banks bring silver.</source>
   <translation>Una loseta cuesta 2 de plata. La plata sale de las ventas, las minas y los bancos.</translation>
  </message>
  <message>
   <source>A tile goes on a space of its own colour.</source>
   <translation>Cada loseta va en una casilla de su color.</translation>
  </message>
  <message>
   <source>A tile goes to your storage first, and from there to your duchy.</source>
   <translation>Las losetas van primero a tu reserva, y de ahí a tu ducado.</translation>
  </message>
  <message>
   <source>A tile is only discarded when your storage is full.</source>
   <translation>Solo se descarta una loseta cuando la reserva está llena.</translation>
  </message>
  <message>
   <source>A town holds only one building of each kind.</source>
   <translation>Una ciudad solo admite un edificio de cada tipo.</translation>
  </message>
  <message>
   <source>A trophy marks whom {name} ({rating}) has beaten.</source>
   <translation>Un trofeo marca a quién ha ganado {name} ({rating}).</translation>
  </message>
  <message>
   <source>A way that loses little rent</source>
   <translation>Así pierdes poco alquiler</translation>
  </message>
  <message>
   <source>A whole colour group doubles its rent, and lets you build. Most games are won by a good trade.</source>
   <translation>Un grupo de color completo dobla su alquiler y te deja construir. Casi todas las partidas se ganan con un buen trato.</translation>
  </message>
  <message>
   <source>A whole game. The tutor stops mistakes, and hints say why.</source>
   <translation>Una partida entera. El tutor frena los errores, y las pistas dicen por qué.</translation>
  </message>
  <message>
   <source>A worker turns a die up or down by 1, and 6 is next to 1. They are spent for you when a move needs them.

Drop any die here to get {gain}. At the end, every two score 1 point.</source>
   <translation>Un trabajador suma o resta 1 a un dado, y del 6 se pasa al 1. Se gastan solos cuando una jugada los necesita.

Suelta aquí cualquier dado para recibir {gain}. Al final, cada dos dan 1 punto.</translation>
  </message>
  <message>
   <source>A {number} can then place {tile} and finish a region, for {points} in phase {phase}.</source>
   <translation>Después, un {number} permite colocar {tile} y completar un área: {points} en la fase {phase}.</translation>
  </message>
  <message>
   <source>Abandon</source>
   <translation>Anular</translation>
  </message>
  <message>
   <source>Abandon the game…</source>
   <translation>Anular la partida…</translation>
  </message>
  <message>
   <source>Abandoned</source>
   <translation>Abandonada</translation>
  </message>
  <message>
   <source>About as good: {move}.</source>
   <translation>Casi igual de buena: {move}.</translation>
  </message>
  <message>
   <source>About {minutes} min</source>
   <translation>Unos {minutes} min</translation>
  </message>
  <message numerus="yes">
   <source>About {minutes} min · {n} rounds</source>
   <translation>
    <numerusform>Unos {minutes} min · {n} ronda</numerusform>
    <numerusform>Unos {minutes} min · {n} rondas</numerusform>
   </translation>
  </message>
  <message>
   <source>Accept</source>
   <translation>Aceptar</translation>
  </message>
  <message>
   <source>Accept the offer</source>
   <translation>Aceptar la oferta</translation>
  </message>
  <message>
   <source>Acting</source>
   <translation>Actúa</translation>
  </message>
  <message>
   <source>Acting as {name}: build, mortgage or trade. Esc goes back to {other}.</source>
   <translation>Actúas como {name}: construye, hipoteca o negocia. Con Esc vuelves a {other}.</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Añadir</translation>
  </message>
  <message>
   <source>Add a player</source>
   <translation>Añadir jugador</translation>
  </message>
  <message>
   <source>Add or change people…</source>
   <translation>Añadir o cambiar personas…</translation>
  </message>
  <message>
   <source>Add the others under “People…”</source>
   <translation>Añade a los demás en «Personas…»</translation>
  </message>
  <message>
   <source>Advance to the next station, and pay double rent if it is owned.</source>
   <translation>Avanza hasta la próxima estación y, si tiene dueño, paga el doble de alquiler.</translation>
  </message>
  <message>
   <source>Advance to the next utility. If it is owned, pay {amount} for each pip of a new roll.</source>
   <translation>Avanza hasta el próximo servicio público. Si tiene dueño, tira otra vez y paga {amount} por punto.</translation>
  </message>
  <message>
   <source>Advance to {square}.</source>
   <translation>Avanza hasta {square}.</translation>
  </message>
  <message>
   <source>Again! Again!</source>
   <translation>¡Otra vez, otra vez!</translation>
  </message>
  <message>
   <source>Against</source>
   <translation>Contra</translation>
  </message>
  <message>
   <source>All aboard!</source>
   <translation>¡Viajeros al tren!</translation>
  </message>
  <message>
   <source>All are bots. With two players, 120 points more means winning two games in three.</source>
   <translation>Todos son bots. Entre dos jugadores, 120 puntos más suponen ganar dos partidas de cada tres.</translation>
  </message>
  <message>
   <source>All files (*)</source>
   <translation>Todos los archivos (*)</translation>
  </message>
  <message>
   <source>All games ({count})</source>
   <translation>Todas las partidas ({count})</translation>
  </message>
  <message>
   <source>All lessons</source>
   <translation>Todas las lecciones</translation>
  </message>
  <message>
   <source>All safely home.</source>
   <translation>Todas en el redil.</translation>
  </message>
  <message>
   <source>All that took one die. Drag the other onto your workers.</source>
   <translation>Y todo eso con un solo dado. Arrastra el otro a tus trabajadores.</translation>
  </message>
  <message>
   <source>Allow offers</source>
   <translation>Admitir ofertas</translation>
  </message>
  <message>
   <source>Allow offers again</source>
   <translation>Volver a admitir ofertas</translation>
  </message>
  <message>
   <source>Allow offers for {square}</source>
   <translation>Admitir ofertas por {square}</translation>
  </message>
  <message>
   <source>An offer for {name}, from {other}</source>
   <translation>Oferta de {other} para {name}</translation>
  </message>
  <message>
   <source>An offer of more than twice the price.</source>
   <translation>Una oferta de más del doble del precio.</translation>
  </message>
  <message>
   <source>An old trick.</source>
   <translation>Un viejo truco.</translation>
  </message>
  <message>
   <source>An outlier, surely.</source>
   <translation>Será un caso atípico.</translation>
  </message>
  <message>
   <source>An unreadable file was set aside as “{file}”.</source>
   <translation>Un archivo ilegible se ha apartado como «{file}».</translation>
  </message>
  <message>
   <source>Analyse</source>
   <translation>Analizar</translation>
  </message>
  <message>
   <source>Animals</source>
   <translation>Animales</translation>
  </message>
  <message>
   <source>Animals score at once, and all those of the same species in the pasture score again. Put the 4 cows on the light green 1, beside your 3 cows.</source>
   <translation>Los animales puntúan en el acto, y con ellos vuelven a puntuar los de su especie en ese pasto. Pon las 4 vacas en el 1 verde claro, junto a tus 3 vacas.</translation>
  </message>
  <message>
   <source>Another computer now has the host’s address, so nothing was sent to it. Ask for a new link.</source>
   <translation>Ahora otro ordenador tiene la dirección del anfitrión, así que no se le ha enviado nada. Pide un enlace nuevo.</translation>
  </message>
  <message>
   <source>Another game with these dice is in progress. Finish it first: the code holds them.</source>
   <translation>Hay otra partida en curso con estos dados. Termínala antes: el código los contiene.</translation>
  </message>
  <message>
   <source>Another player at this computer</source>
   <translation>Otra persona en este ordenador</translation>
  </message>
  <message>
   <source>Another question is still open.</source>
   <translation>Todavía hay otra pregunta pendiente.</translation>
  </message>
  <message>
   <source>Any amount</source>
   <translation>Cualquiera</translation>
  </message>
  <message>
   <source>Any opponent</source>
   <translation>Cualquier rival</translation>
  </message>
  <message>
   <source>Any result</source>
   <translation>Cualquier resultado</translation>
  </message>
  <message>
   <source>Around the board</source>
   <translation>Por el tablero</translation>
  </message>
  <message>
   <source>Arrow keys</source>
   <translation>Flechas</translation>
  </message>
  <message>
   <source>Arrow keys choose, Enter picks up and puts down, Esc cancels.</source>
   <translation>Elige con las flechas, levanta y suelta con Intro, y cancela con Esc.</translation>
  </message>
  <message>
   <source>As I calculated.</source>
   <translation>Tal como calculé.</translation>
  </message>
  <message>
   <source>As I foresaw.</source>
   <translation>Lo vi venir.</translation>
  </message>
  <message>
   <source>As is my due.</source>
   <translation>Como me corresponde.</translation>
  </message>
  <message>
   <source>As the others</source>
   <translation>Como los demás</translation>
  </message>
  <message>
   <source>As the system</source>
   <translation>El del sistema</translation>
  </message>
  <message>
   <source>As things stand</source>
   <translation>Así están las cosas</translation>
  </message>
  <message>
   <source>As things stand, it adds {points} at the end.</source>
   <translation>Tal como va la partida, suma {points} al final.</translation>
  </message>
  <message>
   <source>As things stand, your rival chooses first from full depots. One of your tiles can change that.</source>
   <translation>Tal como está, tu rival elegirá primero con los depósitos llenos. Una de tus losetas puede cambiarlo.</translation>
  </message>
  <message>
   <source>As things stand, {tile} is worth {points} at the end.</source>
   <translation>Tal como están las cosas, {tile} vale {points} al final.</translation>
  </message>
  <message>
   <source>As you last set it up</source>
   <translation>Como la última vez</translation>
  </message>
  <message>
   <source>Ask everyone for no more offers</source>
   <translation>Pedir a todos que no hagan más ofertas</translation>
  </message>
  <message>
   <source>Ask for {square}</source>
   <translation>Pedir {square}</translation>
  </message>
  <message>
   <source>Ask the coach</source>
   <translation>Pedir consejo</translation>
  </message>
  <message>
   <source>Ask the host to press “Let in”.</source>
   <translation>Pide al anfitrión que pulse «Dejar entrar».</translation>
  </message>
  <message>
   <source>Ask {name} for no more offers</source>
   <translation>No admitir más ofertas de {name}</translation>
  </message>
  <message>
   <source>Ask {price}</source>
   <translation>Pedir {price}</translation>
  </message>
  <message>
   <source>Asking {amount}, or best offer</source>
   <translation>Sale a {amount}, negociable</translation>
  </message>
  <message>
   <source>Assisted</source>
   <translation>Con ayuda</translation>
  </message>
  <message>
   <source>Assisted</source>
   <comment>one game</comment>
   <translation>Con ayuda</translation>
  </message>
  <message>
   <source>At printed prices, the deal gives {given} and gets {taken}.</source>
   <translation>A precio impreso, se entregan {given} y se reciben {taken}.</translation>
  </message>
  <message>
   <source>At printed prices, the other deal gives {given} and gets only {taken}.</source>
   <translation>A precio impreso, en el otro trato se entregan {given} y solo se reciben {taken}.</translation>
  </message>
  <message>
   <source>At random</source>
   <translation>Al azar</translation>
  </message>
  <message>
   <source>At the end</source>
   <translation>Al final</translation>
  </message>
  <message>
   <source>At the end: 1 point for each goods tile you have sold.</source>
   <translation>Al final: 1 punto por cada bien que hayas vendido.</translation>
  </message>
  <message>
   <source>At the end: 2 points for each bonus tile you have won.</source>
   <translation>Al final: 2 puntos por cada bonificación que hayas ganado.</translation>
  </message>
  <message>
   <source>At the end: 2 points for each kind of goods you have sold.</source>
   <translation>Al final: 2 puntos por cada tipo de bienes que hayas vendido.</translation>
  </message>
  <message>
   <source>At the end: 3 points for each kind of goods you have sold.</source>
   <translation>Al final: 3 puntos por cada tipo de bienes que hayas vendido.</translation>
  </message>
  <message>
   <source>At the end: 4 points for each bank in your duchy.</source>
   <translation>Al final: 4 puntos por cada banco de tu ducado.</translation>
  </message>
  <message>
   <source>At the end: 4 points for each boarding house in your duchy.</source>
   <translation>Al final: 4 puntos por cada casa de huéspedes de tu ducado.</translation>
  </message>
  <message>
   <source>At the end: 4 points for each church in your duchy.</source>
   <translation>Al final: 4 puntos por cada iglesia de tu ducado.</translation>
  </message>
  <message>
   <source>At the end: 4 points for each city hall in your duchy.</source>
   <translation>Al final: 4 puntos por cada ayuntamiento de tu ducado.</translation>
  </message>
  <message>
   <source>At the end: 4 points for each market in your duchy.</source>
   <translation>Al final: 4 puntos por cada mercado de tu ducado.</translation>
  </message>
  <message>
   <source>At the end: 4 points for each species of animal in your duchy.</source>
   <translation>Al final: 4 puntos por cada especie de animal de tu ducado.</translation>
  </message>
  <message>
   <source>At the end: 4 points for each warehouse in your duchy.</source>
   <translation>Al final: 4 puntos por cada almacén de tu ducado.</translation>
  </message>
  <message>
   <source>At the end: 4 points for each watchtower in your duchy.</source>
   <translation>Al final: 4 puntos por cada torre de vigilancia de tu ducado.</translation>
  </message>
  <message>
   <source>At the end: 4 points for each workshop in your duchy.</source>
   <translation>Al final: 4 puntos por cada carpintería de tu ducado.</translation>
  </message>
  <message>
   <source>At this computer</source>
   <translation>En este ordenador</translation>
  </message>
  <message>
   <source>At this table a move stands once dice are rolled or somebody else has acted.</source>
   <translation>En esta mesa una jugada es firme en cuanto se tiran los dados o juega otra persona.</translation>
  </message>
  <message>
   <source>Atlantic City</source>
   <translation>Atlantic City</translation>
  </message>
  <message>
   <source>Auction it</source>
   <translation>Subastar</translation>
  </message>
  <message>
   <source>Auction {square}</source>
   <translation>Subastar {square}</translation>
  </message>
  <message>
   <source>Auction: {lot}.</source>
   <translation>Se subasta {lot}.</translation>
  </message>
  <message>
   <source>Auctions</source>
   <translation>Subastas</translation>
  </message>
  <message>
   <source>Auctions and trades</source>
   <translation>Subastas y tratos</translation>
  </message>
  <message>
   <source>Auctions, trades, and play until one player is left.</source>
   <translation>Con subastas y tratos, hasta que solo quede uno.</translation>
  </message>
  <message>
   <source>Away</source>
   <translation>Ausente</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>Volver</translation>
  </message>
  <message>
   <source>Back from the brink</source>
   <translation>Al borde de la ruina</translation>
  </message>
  <message>
   <source>Back to the game</source>
   <translation>Volver a la partida</translation>
  </message>
  <message>
   <source>Back to the plans.</source>
   <translation>Vuelta a los planos.</translation>
  </message>
  <message>
   <source>Back to the real moves</source>
   <translation>Volver a las jugadas reales</translation>
  </message>
  <message>
   <source>Back to the report</source>
   <translation>Volver al informe</translation>
  </message>
  <message>
   <source>Bad for business.</source>
   <translation>Mal negocio.</translation>
  </message>
  <message>
   <source>Bad luck</source>
   <translation>Mala suerte</translation>
  </message>
  <message>
   <source>Bank</source>
   <comment>building</comment>
   <translation>Banco</translation>
  </message>
  <message>
   <source>Bankrupt</source>
   <translation>Bancarrota</translation>
  </message>
  <message>
   <source>Be the first to finish {n} colours.</source>
   <translation>Completa {n} colores antes que nadie.</translation>
  </message>
  <message>
   <source>Beat Amparo, the expert.</source>
   <translation>Gana a Amparo, la experta.</translation>
  </message>
  <message>
   <source>Before the game the host sealed a secret. This computer has now played every move again from it: each die, card and tile was the one that had to come.</source>
   <translation>Antes de la partida el anfitrión selló un secreto. Este ordenador ha repetido con él todas las jugadas: cada dado, carta y loseta fue lo que tenía que salir.</translation>
  </message>
  <message>
   <source>Beginner</source>
   <comment>grade</comment>
   <translation>Principiante</translation>
  </message>
  <message>
   <source>Being jailed on a turn's first double counts as the first of the three tries.</source>
   <translation>Ir a la cárcel con los primeros dobles del turno cuenta como el primero de los tres intentos.</translation>
  </message>
  <message>
   <source>Best</source>
   <translation>La mejor</translation>
  </message>
  <message>
   <source>Best score</source>
   <translation>Récord</translation>
  </message>
  <message>
   <source>Best turns</source>
   <translation>Mejores turnos</translation>
  </message>
  <message>
   <source>Best turns for {name}</source>
   <translation>Lo mejor para {name}</translation>
  </message>
  <message>
   <source>Better</source>
   <translation>Mejor</translation>
  </message>
  <message>
   <source>Better than {name}</source>
   <translation>Mejor que {name}</translation>
  </message>
  <message>
   <source>Bicycle</source>
   <translation>Bicicleta</translation>
  </message>
  <message>
   <source>Bid by hand again</source>
   <translation>Volver a pujar yo</translation>
  </message>
  <message>
   <source>Bid for me up to {amount}</source>
   <translation>Puja por mí hasta {amount}</translation>
  </message>
  <message>
   <source>Bid {amount}</source>
   <translation>Pujar {amount}</translation>
  </message>
  <message>
   <source>Bidding</source>
   <translation>Las pujas</translation>
  </message>
  <message>
   <source>Bidding for {name}, up to {amount}.</source>
   <translation>Pujando por {name}, hasta {amount}.</translation>
  </message>
  <message>
   <source>Black depot</source>
   <translation>Depósito negro</translation>
  </message>
  <message>
   <source>Blocking a rival</source>
   <translation>Bloquear al rival</translation>
  </message>
  <message>
   <source>Blunder</source>
   <translation>Error grave</translation>
  </message>
  <message>
   <source>Blunders</source>
   <translation>Errores graves</translation>
  </message>
  <message>
   <source>Board</source>
   <translation>Tablero</translation>
  </message>
  <message>
   <source>Boarding house</source>
   <translation>Casa de huéspedes</translation>
  </message>
  <message>
   <source>Bonus tile: {colour}</source>
   <translation>Bonificación de {colour:lower}</translation>
  </message>
  <message>
   <source>Bonus tiles</source>
   <translation>Bonificaciones</translation>
  </message>
  <message>
   <source>Bot</source>
   <translation>Bot</translation>
  </message>
  <message>
   <source>Bot {rating}</source>
   <translation>Bot {rating}</translation>
  </message>
  <message>
   <source>Both are taken.</source>
   <translation>Ya no queda ninguna.</translation>
  </message>
  <message>
   <source>Both dice are used. You can still buy a tile, or end the turn.</source>
   <translation>Ya has usado los dos dados. Aún puedes comprar una loseta, o terminar el turno.</translation>
  </message>
  <message>
   <source>Both games</source>
   <translation>Los dos juegos</translation>
  </message>
  <message>
   <source>Both rivals are one roll from your oranges. Read how the rent grows from two houses to three.</source>
   <translation>Tus dos rivales están a una tirada de tus naranjas. Mira cuánto sube el alquiler de dos casas a tres.</translation>
  </message>
  <message numerus="yes">
   <source>Both utilities then charge {rent}.</source>
   <translation>
    <numerusform>Un servicio público cobra {rent}.</numerusform>
    <numerusform>Con los dos servicios públicos, cada uno cobra {rent}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Both your dice are used.</source>
   <translation>Ya has usado los dos dados.</translation>
  </message>
  <message>
   <source>Bots’ remarks</source>
   <translation>Comentarios de los bots</translation>
  </message>
  <message>
   <source>Brick by brick.</source>
   <translation>Ladrillo a ladrillo.</translation>
  </message>
  <message>
   <source>Brief</source>
   <translation>Breve</translation>
  </message>
  <message>
   <source>Brief is a quarter of the usual time, and long is four times.</source>
   <translation>Breve es la cuarta parte de lo normal, y largo, el cuádruple.</translation>
  </message>
  <message>
   <source>Brown group</source>
   <translation>Grupo marrón</translation>
  </message>
  <message>
   <source>Build a hotel on {square} for {amount}</source>
   <translation>Construir un hotel en {square} por {amount}</translation>
  </message>
  <message>
   <source>Build a house on {square} for {amount}</source>
   <translation>Construir una casa en {square} por {amount}</translation>
  </message>
  <message>
   <source>Build after the roll: it may cost money, and no rival moves before then.</source>
   <translation>Mejor construir después de tirar: la tirada puede costar dinero, y ningún rival mueve antes.</translation>
  </message>
  <message>
   <source>Build evenly: another street of this group has fewer houses.</source>
   <translation>Construye por igual: otra calle de este grupo tiene menos casas.</translation>
  </message>
  <message>
   <source>Build on any street of yours, at double price until you own its group.</source>
   <translation>Construye en cualquier calle tuya, al doble de precio mientras no tengas su grupo.</translation>
  </message>
  <message>
   <source>Build without the group</source>
   <translation>Construir sin el grupo</translation>
  </message>
  <message>
   <source>Build {buildings} for {amount}</source>
   <translation>Construir {buildings} por {amount}</translation>
  </message>
  <message>
   <source>Build {change}</source>
   <translation>Construir {change}</translation>
  </message>
  <message>
   <source>Building</source>
   <translation>Construir</translation>
  </message>
  <message>
   <source>Building houses</source>
   <translation>Construir casas</translation>
  </message>
  <message>
   <source>Buildings</source>
   <translation>Edificios</translation>
  </message>
  <message>
   <source>Buildings and more</source>
   <translation>Edificios y más</translation>
  </message>
  <message>
   <source>Buildings on each street</source>
   <translation>Edificios en cada calle</translation>
  </message>
  <message>
   <source>Builds the best duchy she can, and never looks at yours.</source>
   <translation>Levanta el mejor ducado que puede, sin mirar el tuyo.</translation>
  </message>
  <message>
   <source>Built to last.</source>
   <translation>Hecho para durar.</translation>
  </message>
  <message>
   <source>Bull’s-eye!</source>
   <translation>¡Diana!</translation>
  </message>
  <message>
   <source>Business is business.</source>
   <translation>Negocios son negocios.</translation>
  </message>
  <message>
   <source>But {name} takes deeds at their price, and that would be enough.</source>
   <translation>Pero {name} acepta títulos por su precio, y con eso bastaría.</translation>
  </message>
  <message>
   <source>Buy for {amount}</source>
   <translation>Comprar por {amount}</translation>
  </message>
  <message>
   <source>Buy for {price}</source>
   <translation>Comprar por {price}</translation>
  </message>
  <message>
   <source>Buy streets, haggle for whole groups and build on them, until the rents ruin everyone else.</source>
   <translation>Compra calles, regatea para completar grupos y construye hasta arruinar a los demás.</translation>
  </message>
  <message>
   <source>Buy to block</source>
   <translation>Comprar para bloquear</translation>
  </message>
  <message>
   <source>Buy {square} for {amount}</source>
   <translation>Comprar {square} por {amount}</translation>
  </message>
  <message>
   <source>Buy {tile} from depot {depot}</source>
   <translation>Comprar {tile} del depósito {depot}</translation>
  </message>
  <message>
   <source>Buy {tile} from the black depot</source>
   <translation>Comprar {tile} del depósito negro</translation>
  </message>
  <message>
   <source>Buying deeds</source>
   <translation>Comprar propiedades</translation>
  </message>
  <message>
   <source>Buys what she lands on, and trusts the printed price.</source>
   <translation>Compra donde cae, y se fía del precio impreso.</translation>
  </message>
  <message>
   <source>By a whisker</source>
   <translation>Por los pelos</translation>
  </message>
  <message>
   <source>By link</source>
   <translation>Con un enlace</translation>
  </message>
  <message>
   <source>By the book.</source>
   <translation>De manual.</translation>
  </message>
  <message>
   <source>By the box: debts are paid at once, and only in cash.</source>
   <translation>Como en la caja: las deudas se pagan en el acto y solo con dinero.</translation>
  </message>
  <message>
   <source>By the strongest rival at the table</source>
   <translation>Según el rival más fuerte de la mesa</translation>
  </message>
  <message>
   <source>Call time: the richest wins</source>
   <translation>Terminar ya: gana el mayor patrimonio</translation>
  </message>
  <message>
   <source>Calling {address}…</source>
   <translation>Llamando a {address}…</translation>
  </message>
  <message>
   <source>Can I return it?</source>
   <translation>¿Se puede devolver?</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>Cancelar</translation>
  </message>
  <message>
   <source>Cancel the table</source>
   <translation>Cancelar la mesa</translation>
  </message>
  <message>
   <source>Cancel the table…</source>
   <translation>Cancelar la mesa…</translation>
  </message>
  <message>
   <source>Cancel this table?</source>
   <translation>¿Cancelar esta mesa?</translation>
  </message>
  <message>
   <source>Cannot pass the black depot with two coins in her purse.</source>
   <translation>No pasa por el depósito negro con dos monedas sin gastarlas.</translation>
  </message>
  <message>
   <source>Cards and the pot</source>
   <translation>Cartas y bote</translation>
  </message>
  <message>
   <source>Cash</source>
   <translation>Dinero</translation>
  </message>
  <message>
   <source>Cash and spare deeds raise only {purse} for it, and it stands at {price}.</source>
   <translation>Con el efectivo y los títulos sueltos solo se reúnen {purse}, y está en {price}.</translation>
  </message>
  <message>
   <source>Cash from deals</source>
   <translation>Dinero de tratos</translation>
  </message>
  <message>
   <source>Cash: {amount}</source>
   <translation>Dinero: {amount}</translation>
  </message>
  <message>
   <source>Castle</source>
   <translation>Castillo</translation>
  </message>
  <message>
   <source>Castles</source>
   <translation>Castillos</translation>
  </message>
  <message>
   <source>Casual</source>
   <comment>grade</comment>
   <translation>Aficionado</translation>
  </message>
  <message>
   <source>Cat</source>
   <translation>Gato</translation>
  </message>
  <message>
   <source>Challenge</source>
   <translation>Reto</translation>
  </message>
  <message>
   <source>Challenge a friend</source>
   <translation>Retar a alguien</translation>
  </message>
  <message>
   <source>Challenges</source>
   <translation>Retos</translation>
  </message>
  <message>
   <source>Chance</source>
   <translation>Suerte</translation>
  </message>
  <message>
   <source>Chance of winning</source>
   <translation>Probabilidad de ganar</translation>
  </message>
  <message>
   <source>Chance of winning (%)</source>
   <translation>Probabilidad de ganar (%)</translation>
  </message>
  <message>
   <source>Chances go from {before} to {after}</source>
   <translation>Opciones: pasan del {before} al {after}</translation>
  </message>
  <message>
   <source>Change the offer</source>
   <translation>Cambiar la oferta</translation>
  </message>
  <message>
   <source>Charts</source>
   <translation>Gráficos</translation>
  </message>
  <message>
   <source>Chat</source>
   <translation>Chat</translation>
  </message>
  <message numerus="yes">
   <source>Chat: {n} unread</source>
   <translation>
    <numerusform>Chat: {n} sin leer</numerusform>
    <numerusform>Chat: {n} sin leer</numerusform>
   </translation>
  </message>
  <message>
   <source>Choices</source>
   <translation>Decisiones</translation>
  </message>
  <message>
   <source>Choose a person</source>
   <translation>Elegir a una persona</translation>
  </message>
  <message>
   <source>Choose a piece or a button, and then where the piece goes</source>
   <translation>Elegir una pieza o un botón, y después adónde va la pieza</translation>
  </message>
  <message>
   <source>Choose a space for your first castle</source>
   <translation>Elige dónde va tu primer castillo</translation>
  </message>
  <message>
   <source>Choose a space for your first castle before anything else.</source>
   <translation>Antes de nada, elige una casilla para tu primer castillo.</translation>
  </message>
  <message>
   <source>Choose what to load</source>
   <translation>Elige qué cargar</translation>
  </message>
  <message>
   <source>Chooses the die for your next move. Press it again for the other die, or for neither.</source>
   <translation>Elige el dado de tu próxima jugada. Púlsala otra vez para el otro dado, o para ninguno.</translation>
  </message>
  <message>
   <source>Choosing a square</source>
   <translation>Elegir casilla</translation>
  </message>
  <message>
   <source>Choosing between two good moves.</source>
   <translation>Cómo elegir entre dos buenas jugadas.</translation>
  </message>
  <message>
   <source>Choosing monasteries</source>
   <translation>Elegir monasterios</translation>
  </message>
  <message>
   <source>Church</source>
   <translation>Iglesia</translation>
  </message>
  <message>
   <source>City</source>
   <translation>Ciudad</translation>
  </message>
  <message>
   <source>City hall</source>
   <translation>Ayuntamiento</translation>
  </message>
  <message>
   <source>Claim the rent</source>
   <translation>Reclamar el alquiler</translation>
  </message>
  <message>
   <source>Classic</source>
   <translation>Clásica</translation>
  </message>
  <message>
   <source>Classic, but utilities charge 40 or 100 times the dice.</source>
   <translation>La clásica, pero los servicios públicos cobran 40 o 100 veces la tirada.</translation>
  </message>
  <message>
   <source>Click any square of the board to go there. You will not roll again.</source>
   <translation>Haz clic en cualquier casilla del tablero para ir a ella. No volverás a tirar.</translation>
  </message>
  <message>
   <source>Click deeds to pick them</source>
   <translation>Haz clic en los títulos para elegirlos</translation>
  </message>
  <message>
   <source>Click this duchy to see it large</source>
   <translation>Haz clic en este ducado para ampliarlo</translation>
  </message>
  <message>
   <source>Click to act as this player.</source>
   <translation>Haz clic para actuar en su nombre.</translation>
  </message>
  <message>
   <source>Click to make an offer.</source>
   <translation>Haz clic para hacerle una oferta.</translation>
  </message>
  <message>
   <source>Click to see that moment.</source>
   <translation>Haz clic para ver ese momento.</translation>
  </message>
  <message>
   <source>Click to watch it again.</source>
   <translation>Haz clic para verlo otra vez.</translation>
  </message>
  <message>
   <source>Clock</source>
   <translation>Reloj</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>Cerrar</translation>
  </message>
  <message>
   <source>Code or link</source>
   <translation>Código o enlace</translation>
  </message>
  <message>
   <source>Collect {amount} as you pass or land here.</source>
   <translation>Cobra {amount} al pasar o al caer aquí.</translation>
  </message>
  <message>
   <source>Collect {amount} as you pass, or {landing} if you land here.</source>
   <translation>Cobra {amount} al pasar, o {landing} si caes aquí.</translation>
  </message>
  <message>
   <source>Collect {amount} from each player.</source>
   <translation>Cobra {amount} de cada jugador.</translation>
  </message>
  <message>
   <source>Collect {amount}.</source>
   <translation>Cobra {amount}.</translation>
  </message>
  <message>
   <source>Collects railways, and will pay dearly for yours.</source>
   <translation>Colecciona estaciones, y pagará caras las tuyas.</translation>
  </message>
  <message>
   <source>Comes to a depot in round {round}.</source>
   <translation>Llega a un depósito en la ronda {round}.</translation>
  </message>
  <message>
   <source>Commonest mistakes</source>
   <translation>Errores más frecuentes</translation>
  </message>
  <message>
   <source>Community Chest</source>
   <translation>Caja de Comunidad</translation>
  </message>
  <message>
   <source>Community Chest repairs</source>
   <translation>Reparaciones de la Caja</translation>
  </message>
  <message>
   <source>Compare and share</source>
   <translation>Comparar y compartir</translation>
  </message>
  <message>
   <source>Complete a group:</source>
   <translation>Completa un grupo:</translation>
  </message>
  <message>
   <source>Complete {group}: get {taken} from {name} for {given}, which completes {theirs} for them.</source>
   <translation>Completa {group}: consigue {taken} de {name} a cambio de {given}, con lo que completa {theirs}.</translation>
  </message>
  <message>
   <source>Complete {group}: get {taken} from {name}.</source>
   <translation>Completa {group}: consigue {taken} de {name}.</translation>
  </message>
  <message>
   <source>Confirm each turn</source>
   <translation>Confirmar cada turno</translation>
  </message>
  <message>
   <source>Connected</source>
   <translation>En línea</translation>
  </message>
  <message>
   <source>Connecting…</source>
   <translation>Conectando…</translation>
  </message>
  <message>
   <source>Contents</source>
   <translation>Índice</translation>
  </message>
  <message>
   <source>Continue</source>
   <translation>Continuar</translation>
  </message>
  <message>
   <source>Copied</source>
   <translation>Copiado</translation>
  </message>
  <message>
   <source>Copy the line</source>
   <translation>Copiar el mensaje</translation>
  </message>
  <message>
   <source>Copy the link</source>
   <translation>Copiar el enlace</translation>
  </message>
  <message>
   <source>Copy the watch link</source>
   <translation>Copiar enlace para mirar</translation>
  </message>
  <message>
   <source>Cost a game</source>
   <translation>Por partida</translation>
  </message>
  <message>
   <source>Could pay at most: {amount}</source>
   <translation>Podría pagar hasta {amount}</translation>
  </message>
  <message>
   <source>Count the houses that the buyer could build with what is left, and read the rent with three.</source>
   <translation>Cuenta las casas que podría construir el comprador con lo que le queda, y mira el alquiler con tres.</translation>
  </message>
  <message>
   <source>Counter</source>
   <translation>Contraoferta</translation>
  </message>
  <message>
   <source>Credit limit</source>
   <translation>Límite de crédito</translation>
  </message>
  <message>
   <source>Crown</source>
   <translation>Corona</translation>
  </message>
  <message>
   <source>Currency</source>
   <translation>Moneda</translation>
  </message>
  <message>
   <source>Daily deal, {day}</source>
   <translation>Partida del día, {day}</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>Oscuro</translation>
  </message>
  <message>
   <source>Dark blue group</source>
   <translation>Grupo azul oscuro</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>Fecha</translation>
  </message>
  <message>
   <source>Deals and challenges</source>
   <translation>Partida del día y retos</translation>
  </message>
  <message>
   <source>Deals worth making</source>
   <translation>Tratos que convienen</translation>
  </message>
  <message>
   <source>Debts</source>
   <translation>Deudas</translation>
  </message>
  <message>
   <source>Debts and mortgages</source>
   <translation>Deudas e hipotecas</translation>
  </message>
  <message>
   <source>Debts may take it down to {amount}.</source>
   <translation>Las deudas pueden bajarlo hasta {amount}.</translation>
  </message>
  <message>
   <source>Decisions</source>
   <translation>Decisiones</translation>
  </message>
  <message>
   <source>Decisions judged: {done} of {count}</source>
   <translation>Decisiones valoradas: {done} de {count}</translation>
  </message>
  <message>
   <source>Deeds</source>
   <translation>Propiedades</translation>
  </message>
  <message>
   <source>Deeds dealt</source>
   <translation>Propiedades de inicio</translation>
  </message>
  <message>
   <source>Deeds made up {amount} of it.</source>
   <translation>De eso, {amount} en propiedades.</translation>
  </message>
  <message>
   <source>Delete</source>
   <translation>Eliminar</translation>
  </message>
  <message>
   <source>Delete “{title}”, {day}?</source>
   <translation>¿Eliminar «{title}», {day}?</translation>
  </message>
  <message>
   <source>Depot {depot} receives {goods}.</source>
   <translation>El depósito {depot} recibe {goods}.</translation>
  </message>
  <message>
   <source>Depot {number}</source>
   <translation>Depósito {number}</translation>
  </message>
  <message>
   <source>Depots</source>
   <translation>Depósitos</translation>
  </message>
  <message>
   <source>Dice</source>
   <translation>Dados</translation>
  </message>
  <message>
   <source>Dice against the odds</source>
   <translation>Los dados y la probabilidad</translation>
  </message>
  <message>
   <source>Dice verified</source>
   <translation>Dados verificados</translation>
  </message>
  <message>
   <source>Dice verified: none was changed. That does not prove that the host did not look ahead.</source>
   <translation>Dados verificados: no se cambió ninguno. Eso no descarta que el anfitrión los viera de antemano.</translation>
  </message>
  <message>
   <source>Did I do that?</source>
   <translation>¿He sido yo?</translation>
  </message>
  <message>
   <source>Did you want that?</source>
   <translation>¿Lo querías tú?</translation>
  </message>
  <message>
   <source>Die: {number}</source>
   <translation>Dado: {number}</translation>
  </message>
  <message>
   <source>Difficulty {difficulty}, about {name}’s level. Yours is {level}.</source>
   <translation>Dificultad {difficulty}, cerca del nivel de {name}. El tuyo es {level}.</translation>
  </message>
  <message>
   <source>Discard {tile}</source>
   <translation>Descartar {tile}</translation>
  </message>
  <message>
   <source>Dollars ($)</source>
   <translation>Dólares ($)</translation>
  </message>
  <message>
   <source>Done</source>
   <translation>Listo</translation>
  </message>
  <message>
   <source>Double click</source>
   <translation>Doble clic</translation>
  </message>
  <message>
   <source>Double pay</source>
   <translation>Sueldo doble</translation>
  </message>
  <message>
   <source>Doubles and jail</source>
   <translation>Dobles y cárcel</translation>
  </message>
  <message>
   <source>Drag a deed here to mortgage it, or a building to sell it for half its price.</source>
   <translation>Arrastra aquí un título para hipotecarlo, o un edificio para venderlo a mitad de precio.</translation>
  </message>
  <message>
   <source>Drag cash onto another player to start an offer.</source>
   <translation>Arrastra dinero a otro jugador para empezar una oferta.</translation>
  </message>
  <message>
   <source>Drag it onto one of your streets. You pay its price there, and your bid of {amount}.</source>
   <translation>Arrastra el edificio a una calle tuya. Pagas lo que cueste allí, más tu puja de {amount}.</translation>
  </message>
  <message>
   <source>Drag it onto the jail to leave, or trade it.</source>
   <translation>Arrástrala a la cárcel para salir, o cédela en un trato.</translation>
  </message>
  <message>
   <source>Drag one depot’s goods to your own</source>
   <translation>Lleva los bienes de un depósito a los tuyos</translation>
  </message>
  <message>
   <source>Drag one onto a street of yours to build. A group is built evenly.</source>
   <translation>Arrastra una a una calle tuya para construir. En cada grupo se construye por igual.</translation>
  </message>
  <message>
   <source>Drag one onto a street with four houses, which go back to the bank.</source>
   <translation>Arrastra uno a una calle con cuatro casas, que vuelven a la banca.</translation>
  </message>
  <message>
   <source>Draw a card</source>
   <translation>Robas una carta</translation>
  </message>
  <message>
   <source>Draw a card, and do what it says.</source>
   <translation>Roba una carta y haz lo que diga.</translation>
  </message>
  <message>
   <source>Drop a building on the bank to sell it.</source>
   <translation>Para vender un edificio, suéltalo en la banca.</translation>
  </message>
  <message>
   <source>Drop a deed here to borrow on it</source>
   <translation>Suelta aquí un título para hipotecarlo</translation>
  </message>
  <message>
   <source>Drop a die on a tile, a space or goods that light up, or on your workers.</source>
   <translation>Suelta el dado en una loseta, una casilla o unos bienes iluminados, o en tus trabajadores.</translation>
  </message>
  <message>
   <source>Drop a stack of goods here to sell it, with a die of its number. Each tile scores {points}, and the sale pays {income}.</source>
   <translation>Suelta aquí una pila de bienes para venderla, con un dado de su número. Cada bien da {points}, y la venta, {income}.</translation>
  </message>
  <message>
   <source>Drop deeds here</source>
   <translation>Suelta aquí los títulos</translation>
  </message>
  <message>
   <source>Drop the deed on your own panel to buy it.</source>
   <translation>Para comprar, suelta el título en tu propio panel.</translation>
  </message>
  <message>
   <source>Duchy</source>
   <translation>Ducado</translation>
  </message>
  <message>
   <source>Duchy 1 is the standard. On the others you choose where to start. Random is one each, never 8.</source>
   <translation>El 1 es el estándar. En los demás eliges dónde empezar. Al azar, uno para cada cual, nunca el 8.</translation>
  </message>
  <message>
   <source>Duchy {number}</source>
   <translation>Ducado {number}</translation>
  </message>
  <message>
   <source>Each building</source>
   <translation>Cada edificio</translation>
  </message>
  <message>
   <source>Each figure adds up the whole game’s changes in the chance of winning.</source>
   <translation>Cada cifra suma los cambios en la probabilidad de ganar de toda la partida.</translation>
  </message>
  <message>
   <source>Each has a rating and a record of their own. A seat with their name is theirs.</source>
   <translation>Cada cual tiene su nivel y su historial. El asiento que lleva su nombre es el suyo.</translation>
  </message>
  <message>
   <source>Each of your mines also gives a worker at the end of every phase.</source>
   <translation>Cada mina tuya da también un trabajador al final de cada fase.</translation>
  </message>
  <message>
   <source>Each player’s share of rolls, in percent. The line is what fair dice give in the long run; a single game strays well away from it.</source>
   <translation>Porcentaje de las tiradas de cada jugador. La línea es lo que dan a la larga unos dados sin trucar; una sola partida se aleja bastante de ella.</translation>
  </message>
  <message>
   <source>Each sale also gives a worker.</source>
   <translation>Cada venta da también un trabajador.</translation>
  </message>
  <message>
   <source>Each sale pays 2 silver instead of 1.</source>
   <translation>Cada venta da 2 de plata en vez de 1.</translation>
  </message>
  <message>
   <source>Each ship moves its owner on one space. The furthest plays first, and in a stack the one on top.

This round: {now}.
Next round: {next}.</source>
   <translation>Cada barco te hace avanzar una casilla. Juega primero quien va más adelante y, en una pila, quien está encima.

Esta ronda: {now}.
La próxima: {next}.</translation>
  </message>
  <message>
   <source>Each tile sold scores {points}.</source>
   <translation>Cada bien vendido da {points}.</translation>
  </message>
  <message>
   <source>Each time you pass GO, the bank pays you {amount}. Roll, and watch your cash.</source>
   <translation>Cada vez que pasas por la Salida, la banca te paga {amount}. Tira y fíjate en tu dinero.</translation>
  </message>
  <message>
   <source>Each worker turns a die by 1 or 2.</source>
   <translation>Cada trabajador suma o resta hasta 2 a un dado.</translation>
  </message>
  <message>
   <source>Earlier points</source>
   <translation>Puntos previos</translation>
  </message>
  <message>
   <source>Earlier results</source>
   <translation>Resultados anteriores</translation>
  </message>
  <message>
   <source>Early days yet.</source>
   <translation>Aún queda partida.</translation>
  </message>
  <message>
   <source>Early mines</source>
   <translation>Minas a tiempo</translation>
  </message>
  <message>
   <source>Early on, leave jail at once and go shopping. Late in a game it is the safest place on the board.</source>
   <translation>Al principio, sal de la cárcel cuanto antes y vete de compras. Al final de la partida es el sitio más seguro del tablero.</translation>
  </message>
  <message>
   <source>Easy</source>
   <comment>level</comment>
   <translation>Fácil</translation>
  </message>
  <message>
   <source>Easy bot</source>
   <translation>Bot fácil</translation>
  </message>
  <message>
   <source>Edition</source>
   <translation>Edición</translation>
  </message>
  <message>
   <source>Electric Company</source>
   <translation>Compañía Eléctrica</translation>
  </message>
  <message>
   <source>End of the line</source>
   <translation>Fin de trayecto</translation>
  </message>
  <message>
   <source>End the game</source>
   <translation>Terminar la partida</translation>
  </message>
  <message>
   <source>End the game for all…</source>
   <translation>Terminar para todos…</translation>
  </message>
  <message>
   <source>End the game for everyone, with no winner?</source>
   <translation>¿Terminar la partida para todos, sin ganador?</translation>
  </message>
  <message>
   <source>End the game for everyone?</source>
   <translation>¿Terminar la partida para todos?</translation>
  </message>
  <message>
   <source>End the turn</source>
   <translation>Terminar el turno</translation>
  </message>
  <message>
   <source>End turn</source>
   <translation>Terminar turno</translation>
  </message>
  <message>
   <source>Enjoy it for now.</source>
   <translation>Disfruta mientras dure.</translation>
  </message>
  <message>
   <source>Enter</source>
   <translation>Intro</translation>
  </message>
  <message>
   <source>Esc or right click</source>
   <translation>Esc o clic derecho</translation>
  </message>
  <message>
   <source>Euros (€)</source>
   <translation>Euros (€)</translation>
  </message>
  <message>
   <source>Every deed is sold, so there is no hurry to get out.</source>
   <translation>Ya está todo vendido, así que no hay prisa por salir.</translation>
  </message>
  <message>
   <source>Every finished region also scores by the phase: {points}.</source>
   <translation>Cada área completada puntúa también según la fase: {points}.</translation>
  </message>
  <message>
   <source>Every game that you play is kept here, from your first move.</source>
   <translation>Aquí se guarda cada partida que juegas, desde tu primera jugada.</translation>
  </message>
  <message>
   <source>Every seat is taken, so you are watching.</source>
   <translation>Todos los asientos están ocupados, así que estás mirando.</translation>
  </message>
  <message>
   <source>Every street of your group has four houses. Drag a hotel onto one of them.</source>
   <translation>Todas las calles de tu grupo tienen cuatro casas. Arrastra un hotel a una de ellas.</translation>
  </message>
  <message>
   <source>Every traffic light in town turns green at once.</source>
   <translation>Todos los semáforos de la ciudad se ponen en verde a la vez.</translation>
  </message>
  <message>
   <source>Everyone gets these dice on this day.</source>
   <translation>Los dados del día son los mismos para todos.</translation>
  </message>
  <message>
   <source>Everyone had to pay you {amount}</source>
   <translation>A todos les tocó pagarte {amount}</translation>
  </message>
  <message>
   <source>Everyone had to pay {name} {amount}</source>
   <translation>A todos les tocó pagar {amount} a {name}</translation>
  </message>
  <message>
   <source>Everyone may bid, even you. Open low: anything up to {amount}.</source>
   <translation>Todos pueden pujar, tú también. Empieza por poco: como mucho, {amount}.</translation>
  </message>
  <message>
   <source>Everyone may bid, you included, and it may go for less. Key: A</source>
   <translation>Todos pueden pujar, tú también, y puede salir por menos. Tecla: A</translation>
  </message>
  <message>
   <source>Everyone together</source>
   <translation>Entre todos</translation>
  </message>
  <message>
   <source>Everyone with this code gets these dice.</source>
   <translation>Con este código, los dados son los mismos para todos.</translation>
  </message>
  <message>
   <source>Expected lead {points}</source>
   <translation>Ventaja prevista {points}</translation>
  </message>
  <message>
   <source>Expected score</source>
   <translation>Puntuación esperada</translation>
  </message>
  <message>
   <source>Expert</source>
   <translation>Experta</translation>
  </message>
  <message>
   <source>Expert</source>
   <comment>grade</comment>
   <translation>Experto</translation>
  </message>
  <message>
   <source>Expert</source>
   <comment>level</comment>
   <translation>Experto</translation>
  </message>
  <message>
   <source>Expert bot</source>
   <translation>Bot experto</translation>
  </message>
  <message>
   <source>Expert’s thinking time</source>
   <translation>Tiempo del bot experto</translation>
  </message>
  <message>
   <source>Export the results</source>
   <translation>Exportar los resultados</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>Exportar…</translation>
  </message>
  <message>
   <source>Extra cash for this player at the start.</source>
   <translation>Dinero adicional para este jugador al empezar.</translation>
  </message>
  <message>
   <source>Fair</source>
   <comment>grade</comment>
   <translation>Aceptable</translation>
  </message>
  <message>
   <source>Fair enough.</source>
   <translation>Es lo que hay.</translation>
  </message>
  <message>
   <source>Fair shares.</source>
   <translation>Reparto justo.</translation>
  </message>
  <message>
   <source>Family</source>
   <translation>Familiar</translation>
  </message>
  <message>
   <source>Family</source>
   <comment>the people</comment>
   <translation>Familia</translation>
  </message>
  <message>
   <source>Fast</source>
   <translation>Rápida</translation>
  </message>
  <message>
   <source>Feats</source>
   <translation>Hazañas</translation>
  </message>
  <message>
   <source>Fewest empty spaces</source>
   <translation>Menos casillas vacías</translation>
  </message>
  <message>
   <source>Final score</source>
   <translation>Puntuación final</translation>
  </message>
  <message>
   <source>Final scoring gives {name} {points}.</source>
   <translation>En el recuento final, {name} suma {points}.</translation>
  </message>
  <message>
   <source>Find a better move, and play the turn out.</source>
   <translation>Busca una jugada mejor y termina el turno.</translation>
  </message>
  <message>
   <source>Find the best move</source>
   <translation>Halla la jugada</translation>
  </message>
  <message>
   <source>Find the best move, and play the turn out.</source>
   <translation>Busca la mejor jugada y termina el turno.</translation>
  </message>
  <message>
   <source>Find your token.</source>
   <translation>Busca tu ficha.</translation>
  </message>
  <message>
   <source>Finders keepers.</source>
   <translation>El que lo ve, se lo queda.</translation>
  </message>
  <message>
   <source>Findings</source>
   <translation>Conclusiones</translation>
  </message>
  <message>
   <source>Finish a game to see yours beside the expert’s</source>
   <translation>Termina una partida para compararte con la experta</translation>
  </message>
  <message>
   <source>Finish a game without help, and you get a rating on the same scale as the bots’.</source>
   <translation>Termina una partida sin ayuda y tendrás un nivel, en la misma escala que los bots.</translation>
  </message>
  <message>
   <source>Finish a game, and its result will be counted here.</source>
   <translation>Termina una partida y su resultado aparecerá aquí.</translation>
  </message>
  <message>
   <source>Finished</source>
   <comment>games</comment>
   <translation>Terminadas</translation>
  </message>
  <message>
   <source>Finishing early</source>
   <translation>Completar pronto</translation>
  </message>
  <message>
   <source>Finishing regions</source>
   <translation>Completar áreas</translation>
  </message>
  <message>
   <source>First end your turn, or take your last move back.</source>
   <translation>Primero termina tu turno o retira tu última jugada.</translation>
  </message>
  <message>
   <source>First in everything</source>
   <translation>Siempre por delante</translation>
  </message>
  <message>
   <source>First into the new phase</source>
   <translation>Abrir la fase nueva</translation>
  </message>
  <message>
   <source>First pick a deed that is not mortgaged.</source>
   <translation>Elige primero un título sin hipotecar.</translation>
  </message>
  <message>
   <source>First pick the deeds that the bots must not ask for.</source>
   <translation>Elige primero los títulos que los bots no deben pedirte.</translation>
  </message>
  <message>
   <source>First put on the mat what you want, or what you would sell.</source>
   <translation>Pon antes en el tapete lo que quieres o lo que venderías.</translation>
  </message>
  <message>
   <source>First what cannot wait</source>
   <translation>Primero, lo que no espera</translation>
  </message>
  <message>
   <source>Foiled!</source>
   <translation>¡Maldición!</translation>
  </message>
  <message>
   <source>Fold away</source>
   <translation>Plegar</translation>
  </message>
  <message>
   <source>For a train ticket.</source>
   <translation>Por un billete de tren.</translation>
  </message>
  <message>
   <source>For each decision. When it runs out a bot makes that one move, and nobody forfeits.</source>
   <translation>Para cada decisión. Si se agota, un bot hace esa jugada y nadie pierde por tiempo.</translation>
  </message>
  <message>
   <source>For sale at {amount}</source>
   <translation>En venta por {amount}</translation>
  </message>
  <message>
   <source>For sale, at {amount}.</source>
   <translation>En venta por {amount}.</translation>
  </message>
  <message>
   <source>Forced sale: {name} must buy {squares}.</source>
   <translation>Venta forzosa: {name} debe comprar {squares}.</translation>
  </message>
  <message>
   <source>Forced sale: {squares}.</source>
   <translation>Venta forzosa: {squares}.</translation>
  </message>
  <message>
   <source>Forced trades</source>
   <translation>Ventas forzosas</translation>
  </message>
  <message>
   <source>Found at the first try: {right} of {count}.</source>
   <translation>Aciertos a la primera: {right} de {count}.</translation>
  </message>
  <message>
   <source>Francs (× 100)</source>
   <translation>Francos (× 100)</translation>
  </message>
  <message>
   <source>Francs show every amount a hundred times larger.</source>
   <translation>En francos, todas las cantidades se multiplican por cien.</translation>
  </message>
  <message>
   <source>Free Parking</source>
   <translation>Aparcamiento gratuito</translation>
  </message>
  <message>
   <source>Free Parking</source>
   <comment>place</comment>
   <translation>el Aparcamiento gratuito</translation>
  </message>
  <message>
   <source>Free Parking pot</source>
   <translation>Bote del Aparcamiento</translation>
  </message>
  <message>
   <source>Free actions</source>
   <translation>Acciones gratis</translation>
  </message>
  <message>
   <source>Fresh today!</source>
   <translation>¡Género fresco!</translation>
  </message>
  <message>
   <source>From a saved position</source>
   <translation>Desde una posición guardada</translation>
  </message>
  <message numerus="yes">
   <source>From here the castle touches {spaces} spaces, of {n} colours.</source>
   <translation>
    <numerusform>Desde aquí el castillo toca {spaces} casillas, de un solo color.</numerusform>
    <numerusform>Desde aquí el castillo toca {spaces} casillas, de {n} colores.</numerusform>
   </translation>
  </message>
  <message>
   <source>From here you would play on alone, with other dice.</source>
   <translation>Desde aquí seguirías por tu cuenta, con otros dados.</translation>
  </message>
  <message numerus="yes">
   <source>From here, {n} rolls in 36 land on a deed that is for sale.</source>
   <translation>
    <numerusform>Desde aquí, una de cada 36 tiradas cae en una propiedad en venta.</numerusform>
    <numerusform>Desde aquí, {n} de cada 36 tiradas caen en una propiedad en venta.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>From here, {n} rolls in 36 land on a rival's buildings: up to {rent} at {square}.</source>
   <translation>
    <numerusform>Desde aquí, una de cada 36 tiradas cae en edificios de un rival: {rent} en {square}.</numerusform>
    <numerusform>Desde aquí, {n} de cada 36 tiradas caen en edificios de un rival: hasta {rent} en {square}.</numerusform>
   </translation>
  </message>
  <message>
   <source>From the last position seen here, with new dice. This game stays listed.</source>
   <translation>Desde la última posición vista aquí, con dados nuevos. Esta partida sigue en la lista.</translation>
  </message>
  <message>
   <source>From your own game</source>
   <translation>De una partida tuya</translation>
  </message>
  <message>
   <source>From {start}, the next roll could reach {square}, which charges {rent}.</source>
   <translation>Desde {start}, la próxima tirada podría caer en {square}, que cobra {rent}.</translation>
  </message>
  <message>
   <source>Full sail!</source>
   <translation>¡A toda vela!</translation>
  </message>
  <message>
   <source>Full steam ahead!</source>
   <translation>¡A toda máquina!</translation>
  </message>
  <message>
   <source>GO</source>
   <translation>Salida</translation>
  </message>
  <message>
   <source>GO</source>
   <comment>place</comment>
   <translation>la Salida</translation>
  </message>
  <message>
   <source>Game</source>
   <comment>filter</comment>
   <translation>Juego</translation>
  </message>
  <message>
   <source>Game</source>
   <comment>which of the two</comment>
   <translation>Juego</translation>
  </message>
  <message>
   <source>Games from before there were profiles, guests’ games and those of people who were removed.</source>
   <translation>Partidas de antes de que hubiera perfiles, de invitados y de personas que se han quitado.</translation>
  </message>
  <message>
   <source>Give it up</source>
   <translation>Dejarla</translation>
  </message>
  <message>
   <source>Give up my seat</source>
   <translation>Dejar mi asiento</translation>
  </message>
  <message>
   <source>Give up my seat…</source>
   <translation>Dejar mi asiento…</translation>
  </message>
  <message>
   <source>Give up this game?</source>
   <translation>¿Dejar esta partida?</translation>
  </message>
  <message>
   <source>Give up this game…</source>
   <translation>Dejar esta partida…</translation>
  </message>
  <message>
   <source>Give up your seat?</source>
   <translation>¿Dejar tu asiento?</translation>
  </message>
  <message>
   <source>Gives 2 silver.</source>
   <translation>Da 2 de plata.</translation>
  </message>
  <message>
   <source>Gives 4 workers.</source>
   <translation>Da 4 trabajadores.</translation>
  </message>
  <message>
   <source>Gives an extra action at once, as if with a die of any number.</source>
   <translation>Da en el acto una acción extra, como con un dado del número que quieras.</translation>
  </message>
  <message>
   <source>Go ahead</source>
   <translation>Jugarla igual</translation>
  </message>
  <message>
   <source>Go back three squares.</source>
   <translation>Retrocede tres casillas.</translation>
  </message>
  <message>
   <source>Go bankrupt</source>
   <translation>Declarar la bancarrota</translation>
  </message>
  <message>
   <source>Go straight to jail, with no salary.</source>
   <translation>Ve directamente a la cárcel, sin cobrar el sueldo.</translation>
  </message>
  <message>
   <source>Go there</source>
   <translation>Ir a la mesa</translation>
  </message>
  <message>
   <source>Go to Jail</source>
   <translation>Ve a la cárcel</translation>
  </message>
  <message>
   <source>Go to Jail</source>
   <comment>place</comment>
   <translation>«Ve a la cárcel»</translation>
  </message>
  <message>
   <source>Go to the history, the list of moves and the buttons</source>
   <translation>Ir al historial, a la lista de jugadas y a los botones</translation>
  </message>
  <message>
   <source>Good and level.</source>
   <translation>Bien nivelado.</translation>
  </message>
  <message>
   <source>Good luck</source>
   <translation>Buena suerte</translation>
  </message>
  <message>
   <source>Good move</source>
   <translation>Buena jugada</translation>
  </message>
  <message>
   <source>Goods</source>
   <translation>Bienes</translation>
  </message>
  <message>
   <source>Goods are loaded only when you place a ship.</source>
   <translation>Solo se cargan bienes al colocar un barco.</translation>
  </message>
  <message>
   <source>Goods in depot {depot}</source>
   <translation>Bienes del depósito {depot}</translation>
  </message>
  <message>
   <source>Goods left</source>
   <translation>Bienes sobrantes</translation>
  </message>
  <message>
   <source>Goods sold</source>
   <translation>Bienes vendidos</translation>
  </message>
  <message>
   <source>Grabs every animal, and drops what he was holding.</source>
   <translation>Agarra cada animal, y suelta lo que llevaba.</translation>
  </message>
  <message>
   <source>Grade {rank} of {ranks}</source>
   <translation>Nivel {rank} de {ranks}</translation>
  </message>
  <message>
   <source>Grading…</source>
   <translation>Valorando…</translation>
  </message>
  <message>
   <source>Green group</source>
   <translation>Grupo verde</translation>
  </message>
  <message>
   <source>Greener pastures!</source>
   <translation>¡Qué buen pasto!</translation>
  </message>
  <message>
   <source>Growing herds</source>
   <translation>Formar rebaños</translation>
  </message>
  <message>
   <source>Guards!</source>
   <translation>¡Guardias!</translation>
  </message>
  <message>
   <source>Guests choose “Join or host…” and pick this table.</source>
   <translation>Los invitados pulsan «Unirse o invitar…» y eligen esta mesa.</translation>
  </message>
  <message>
   <source>Guests choose “Join or host…”, then pick this table or type this code.</source>
   <translation>Los invitados pulsan «Unirse o invitar…» y eligen esta mesa o escriben este código.</translation>
  </message>
  <message>
   <source>Guitar</source>
   <translation>Guitarra</translation>
  </message>
  <message>
   <source>H&amp;int</source>
   <translation>&amp;Pista</translation>
  </message>
  <message>
   <source>Half the price</source>
   <translation>Medio precio</translation>
  </message>
  <message>
   <source>Hand over {square}, worth {amount}</source>
   <translation>Entregar {square}, que vale {amount}</translation>
  </message>
  <message>
   <source>Handed over, {square} settles {amount}; mortgaged, it raises only {loan}.</source>
   <translation>Entregar {square} salda {amount}; su hipoteca solo daría {loan}.</translation>
  </message>
  <message>
   <source>Hard</source>
   <comment>level</comment>
   <translation>Difícil</translation>
  </message>
  <message>
   <source>Hard bot</source>
   <translation>Bot difícil</translation>
  </message>
  <message>
   <source>Harvest day</source>
   <translation>Día de cosecha</translation>
  </message>
  <message>
   <source>Has just learnt what an auction is, and bids everything he has.</source>
   <translation>Acaba de descubrir las subastas, y puja todo lo que tiene.</translation>
  </message>
  <message>
   <source>Has seen every trick, and knows what your streets are worth.</source>
   <translation>Ha visto todos los trucos, y sabe lo que valen tus calles.</translation>
  </message>
  <message>
   <source>Has studied every monastery, and wants them all.</source>
   <translation>Ha estudiado cada monasterio, y los quiere todos.</translation>
  </message>
  <message>
   <source>Have a hotel on every street of a group.</source>
   <translation>Ten un hotel en cada calle de un grupo.</translation>
  </message>
  <message>
   <source>Having no cash is not yet losing. You are bankrupt only when everything you own cannot cover a debt.</source>
   <translation>Quedarse sin dinero aún no es perder. Solo hay bancarrota cuando ni con todo lo que tienes puedes cubrir una deuda.</translation>
  </message>
  <message>
   <source>Head start</source>
   <translation>Ventaja</translation>
  </message>
  <message>
   <source>Head to head</source>
   <translation>Cara a cara</translation>
  </message>
  <message>
   <source>Her marker is on top of yours, so she now plays first. With her other die she fetched two workers. Any die can do that: drag it onto your workers when it has nothing better to do.</source>
   <translation>Su ficha ha quedado encima de la tuya, así que ahora juega ella primero. Con el otro dado ha tomado dos trabajadores. Sirve cualquier dado: arrástralo a tus trabajadores si no tiene nada mejor que hacer.</translation>
  </message>
  <message>
   <source>Here it is worth about {limit}, and {alternative:lower} pays {price}.</source>
   <translation>Aquí vale unos {limit}, y {alternative:lower} paga {price}.</translation>
  </message>
  <message>
   <source>Here it is worth paying up to about {limit}.</source>
   <translation>Aquí compensa pagar hasta unos {limit}.</translation>
  </message>
  <message>
   <source>Highest forced price</source>
   <translation>Precio forzoso máximo</translation>
  </message>
  <message>
   <source>Hint</source>
   <translation>Pista</translation>
  </message>
  <message>
   <source>Hint: ask the coach. A game with help is not rated.</source>
   <translation>Pista: pregunta al entrenador. Una partida con ayuda no cuenta para el nivel.</translation>
  </message>
  <message>
   <source>History</source>
   <translation>Historial</translation>
  </message>
  <message>
   <source>Hmph.</source>
   <translation>Bah.</translation>
  </message>
  <message>
   <source>Hold</source>
   <translation>Pausa</translation>
  </message>
  <message>
   <source>Hold the &amp;bots</source>
   <translation>Pausar los &amp;bots</translation>
  </message>
  <message>
   <source>Home</source>
   <translation>Inicio</translation>
  </message>
  <message>
   <source>Host a game</source>
   <translation>Invitar a una partida</translation>
  </message>
  <message>
   <source>Hosted on</source>
   <translation>Alojada en</translation>
  </message>
  <message>
   <source>Hosting on a server takes the link that “sobremesa serve” printed.</source>
   <translation>Para usar un servidor hace falta el enlace que mostró «sobremesa serve».</translation>
  </message>
  <message>
   <source>Hotel</source>
   <translation>Hotel</translation>
  </message>
  <message>
   <source>Hotelier</source>
   <translation>Cadena hotelera</translation>
  </message>
  <message>
   <source>House</source>
   <translation>Casa</translation>
  </message>
  <message>
   <source>House rules</source>
   <translation>Reglas de la casa</translation>
  </message>
  <message>
   <source>Houses and hotels go on streets of your own.</source>
   <translation>Las casas y los hoteles van en tus propias calles.</translation>
  </message>
  <message>
   <source>Houses are scarce, and {alternative:lower} frees some for {rival} to build with.</source>
   <translation>Las casas escasean, y {alternative:lower} libera algunas para que construya {rival}.</translation>
  </message>
  <message>
   <source>Houses raise the rent steeply. Drag a house from the bank onto any of your light blue streets.</source>
   <translation>Las casas disparan el alquiler. Arrastra una casa de la banca a cualquiera de tus calles celestes.</translation>
  </message>
  <message>
   <source>How far below zero a debt may take a player's cash.</source>
   <translation>Hasta dónde puede dejarte una deuda en números rojos.</translation>
  </message>
  <message>
   <source>How many deeds each player gets free at the start.</source>
   <translation>Cuántas recibe gratis cada jugador al empezar.</translation>
  </message>
  <message>
   <source>How many times its printed price a holder may ask.</source>
   <translation>Cuántas veces el precio impreso se puede pedir.</translation>
  </message>
  <message>
   <source>How many times the dice it costs, with one utility or both.</source>
   <translation>Cuántas veces la tirada se paga, con un servicio público o con los dos.</translation>
  </message>
  <message>
   <source>How quickly moves are shown.</source>
   <translation>Lo rápido que se muestran las jugadas.</translation>
  </message>
  <message>
   <source>How to get more than two moves from a turn.</source>
   <translation>Cómo sacar más de dos jugadas de un turno.</translation>
  </message>
  <message>
   <source>How to play, move by move, with Lola.</source>
   <translation>Cómo se juega, paso a paso, con Lola.</translation>
  </message>
  <message>
   <source>How very rude.</source>
   <translation>Qué descaro.</translation>
  </message>
  <message>
   <source>I agree</source>
   <translation>De acuerdo</translation>
  </message>
  <message>
   <source>I drag it</source>
   <translation>La arrastro yo</translation>
  </message>
  <message>
   <source>I feel dizzy.</source>
   <translation>Qué mareo.</translation>
  </message>
  <message>
   <source>I have more arrows.</source>
   <translation>Me quedan flechas.</translation>
  </message>
  <message>
   <source>I have no cash to spare.</source>
   <translation>No me sobra el dinero.</translation>
  </message>
  <message>
   <source>I have no use for that.</source>
   <translation>Eso no me sirve de nada.</translation>
  </message>
  <message>
   <source>I knew it!</source>
   <translation>¡Lo sabía!</translation>
  </message>
  <message>
   <source>I let one slip.</source>
   <translation>Se me escapó una.</translation>
  </message>
  <message>
   <source>I missed that train.</source>
   <translation>Perdí ese tren.</translation>
  </message>
  <message>
   <source>I must read up.</source>
   <translation>Tendré que repasar.</translation>
  </message>
  <message>
   <source>I name no prices. Make an offer, and we shall see.</source>
   <translation>Yo no pongo precios. Haz una oferta y ya veremos.</translation>
  </message>
  <message>
   <source>I need a nap.</source>
   <translation>Necesito una siesta.</translation>
  </message>
  <message>
   <source>I saw it first!</source>
   <translation>¡Yo lo vi primero!</translation>
  </message>
  <message>
   <source>I shall allow it.</source>
   <translation>Lo permitiré.</translation>
  </message>
  <message>
   <source>I want that too!</source>
   <translation>¡Yo también quiero!</translation>
  </message>
  <message>
   <source>I wasn’t ready!</source>
   <translation>¡No estaba lista!</translation>
  </message>
  <message>
   <source>I will not break up my group.</source>
   <translation>No pienso romper mi grupo.</translation>
  </message>
  <message>
   <source>I would accept this.</source>
   <translation>Esto lo aceptaría.</translation>
  </message>
  <message>
   <source>I would pay {amount} for {goods}.</source>
   <translation>Pagaría {amount} por {goods}.</translation>
  </message>
  <message>
   <source>I would take {goods}.</source>
   <translation>Aceptaría {goods}.</translation>
  </message>
  <message>
   <source>If the game ended now</source>
   <translation>Si terminara ahora</translation>
  </message>
  <message>
   <source>If the others agree</source>
   <translation>Si los demás aceptan</translation>
  </message>
  <message>
   <source>If you quit, your guests must wait until you open Sobremesa again. Nothing is lost: their clocks stop, and they reconnect by themselves.</source>
   <translation>Si sales, tus invitados tendrán que esperar a que vuelvas a abrir Sobremesa. No se pierde nada: sus relojes se paran y la conexión vuelve sola.</translation>
  </message>
  <message>
   <source>In 2019, monastery 6 also lets workers pay, and monastery 15 scores 2 instead of 3.</source>
   <translation>En la de 2019, el monasterio 6 también deja pagar con trabajadores, y el 15 da 2 puntos en vez de 3.</translation>
  </message>
  <message>
   <source>In Burgundy, your last move can be taken back until you end the turn.</source>
   <translation>En Borgoña, puedes retirar tu última jugada hasta que termines el turno.</translation>
  </message>
  <message>
   <source>In a real game you could do that. For now, follow the lesson.</source>
   <translation>En una partida de verdad podrías hacerlo. De momento, sigue la lección.</translation>
  </message>
  <message>
   <source>In debt</source>
   <translation>Con deudas</translation>
  </message>
  <message>
   <source>In force</source>
   <translation>En vigor</translation>
  </message>
  <message>
   <source>In jail</source>
   <translation>En la cárcel</translation>
  </message>
  <message>
   <source>In my day…</source>
   <translation>En mis tiempos…</translation>
  </message>
  <message>
   <source>In play</source>
   <translation>En juego</translation>
  </message>
  <message>
   <source>In progress</source>
   <translation>En curso</translation>
  </message>
  <message>
   <source>In progress</source>
   <comment>games</comment>
   <translation>En curso</translation>
  </message>
  <message>
   <source>In the game: {move}.</source>
   <translation>En la partida: {move}.</translation>
  </message>
  <message>
   <source>In this game the tutor stops a mistake before it is played, and Hint shows a good turn and why. It does not count for your rating.</source>
   <translation>En esta partida el tutor frena los errores antes de que los juegues, y Pista te enseña un buen turno y su porqué. No cuenta para tu puntuación.</translation>
  </message>
  <message>
   <source>In this seat, with these dice, she {result}.</source>
   <translation>Su resultado en este asiento y con estos dados: {result}.</translation>
  </message>
  <message numerus="yes">
   <source>In your last {n} games</source>
   <translation>
    <numerusform>En tu última partida</numerusform>
    <numerusform>En tus últimas {n} partidas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>In your last {n} reports</source>
   <translation>
    <numerusform>En tu último informe</numerusform>
    <numerusform>En tus últimos {n} informes</numerusform>
   </translation>
  </message>
  <message>
   <source>Income Tax</source>
   <translation>Impuesto sobre la renta</translation>
  </message>
  <message>
   <source>Income Tax</source>
   <comment>place</comment>
   <translation>el Impuesto sobre la renta</translation>
  </message>
  <message>
   <source>Income before points</source>
   <translation>Primero, los ingresos</translation>
  </message>
  <message>
   <source>Income in {n} turns</source>
   <translation>Ingresos en {n} turnos</translation>
  </message>
  <message>
   <source>Instant</source>
   <translation>Instantánea</translation>
  </message>
  <message>
   <source>Invite</source>
   <translation>Invitar</translation>
  </message>
  <message>
   <source>Is that bad?</source>
   <translation>¿Eso es malo?</translation>
  </message>
  <message>
   <source>Isn’t it pretty?</source>
   <translation>¿A que es bonito?</translation>
  </message>
  <message>
   <source>It adds {points} to what monastery {monastery} scores at the end.</source>
   <translation>Suma {points} a lo que dará el monasterio {monastery} al final.</translation>
  </message>
  <message>
   <source>It blocks {rival}, who needs only {square} to complete {group}.</source>
   <translation>Bloquea a {rival}, a quien solo le falta {square} para completar {group}.</translation>
  </message>
  <message>
   <source>It clears the last mortgage on {group}, so houses can go up.</source>
   <translation>Levanta la última hipoteca de {group}, y ya se puede construir.</translation>
  </message>
  <message>
   <source>It collects the pot of {amount}.</source>
   <translation>Se lleva el bote de {amount}.</translation>
  </message>
  <message>
   <source>It collects {amount} at GO.</source>
   <translation>Cobra {amount} en la Salida.</translation>
  </message>
  <message numerus="yes">
   <source>It comes back in {n} days.</source>
   <translation>
    <numerusform>Volverá dentro de {n} día.</numerusform>
    <numerusform>Volverá dentro de {n} días.</numerusform>
   </translation>
  </message>
  <message>
   <source>It comes back tomorrow.</source>
   <translation>Volverá mañana.</translation>
  </message>
  <message numerus="yes">
   <source>It completes {colour} before {rival}, who is {n} tiles short: a bonus of {points}.</source>
   <translation>
    <numerusform>Completa {colour} antes que {rival}, a quien le falta una loseta: bonificación de {points}.</numerusform>
    <numerusform>Completa {colour} antes que {rival}, a quien le faltan {n} losetas: bonificación de {points}.</numerusform>
   </translation>
  </message>
  <message>
   <source>It completes {group}: with three houses, {square} charges {rent}.</source>
   <translation>Completa {group}: con tres casas, {square} cobra {rent}.</translation>
  </message>
  <message>
   <source>It ends the game with {points} more than {alternative:lower}, leftovers included.</source>
   <translation>Acaba la partida con {points} más que {alternative:lower}, contando lo que sobra.</translation>
  </message>
  <message>
   <source>It has been used.</source>
   <translation>Ya está usado.</translation>
  </message>
  <message>
   <source>It is mortgaged, so no rent is due.</source>
   <translation>Está hipotecada, así que no se paga alquiler.</translation>
  </message>
  <message>
   <source>It is not for sale.</source>
   <translation>No se vende.</translation>
  </message>
  <message>
   <source>It is not rolled to leave jail.</source>
   <translation>No se tira para salir de la cárcel.</translation>
  </message>
  <message>
   <source>It is the first of {group} to be sold, and with three houses it would charge {rent}.</source>
   <translation>Es la primera de {group} que se vende, y con tres casas cobraría {rent}.</translation>
  </message>
  <message>
   <source>It is the last chance to get {tile}: the depots are cleared after this round.</source>
   <translation>Es la última ocasión de llevarse {tile}: los depósitos se vacían tras esta ronda.</translation>
  </message>
  <message>
   <source>It is the last round of phase B, and your rival plays first. Goods sell with a die of their number: watch what she does with her 3.</source>
   <translation>Es la última ronda de la fase B, y tu rival juega primero. Los bienes se venden con un dado de su número: mira qué hace con su 3.</translation>
  </message>
  <message>
   <source>It is worth all that cash and spare deeds can raise for it: {purse}.</source>
   <translation>Vale todo lo que se puede reunir con el efectivo y los títulos sueltos: {purse}.</translation>
  </message>
  <message>
   <source>It is worth only about {limit} to the rivals, so it may go for under {price}.</source>
   <translation>Para los rivales solo vale unos {limit}, así que puede salir por menos de {price}.</translation>
  </message>
  <message>
   <source>It is your own.</source>
   <translation>La casilla es tuya.</translation>
  </message>
  <message>
   <source>It is your turn at another table. {game}</source>
   <translation>Te toca en otra mesa. {game}</translation>
  </message>
  <message>
   <source>It is your turn.</source>
   <translation>Te toca.</translation>
  </message>
  <message>
   <source>It is your turn. A or Esc closes the player aid.</source>
   <translation>Te toca. La hoja de ayuda se cierra con A o Esc.</translation>
  </message>
  <message>
   <source>It is yours, for your own bid. An auction can end far below the printed price, or far above it. In a real game, “Bid for me” bids up to your limit in one click.</source>
   <translation>Es tuya, por lo que has pujado. Una subasta puede acabar muy por debajo del precio, o muy por encima. En una partida de verdad, «Puja por mí» puja hasta tu límite con un solo clic.</translation>
  </message>
  <message>
   <source>It is yours. The square now shows your token, and the rent that visitors must pay you. End your turn.</source>
   <translation>Ya es tuya. La casilla muestra ahora tu ficha y el alquiler que te pagará quien caiga en ella. Termina el turno.</translation>
  </message>
  <message>
   <source>It is {name}’s own.</source>
   <translation>La casilla es de {name}.</translation>
  </message>
  <message>
   <source>It is {name}’s turn.</source>
   <translation>Le toca a {name}.</translation>
  </message>
  <message>
   <source>It keeps {silver} for a better purchase than {tile}.</source>
   <translation>Guarda {silver} para una compra mejor que {tile}.</translation>
  </message>
  <message>
   <source>It keeps {silver} instead of buying {tile}: each is a point at the end.</source>
   <translation>Guarda {silver} en vez de comprar {tile}: cada moneda es un punto al final.</translation>
  </message>
  <message>
   <source>It keeps {square}, without which nobody else can complete {group}.</source>
   <translation>Conserva {square}: sin esa calle, nadie más puede completar {group}.</translation>
  </message>
  <message>
   <source>It keeps {tile} from {rival}, who would get {points} by placing that tile.</source>
   <translation>Le quita {tile} a {rival}, que ganaría {points} al colocar esa loseta.</translation>
  </message>
  <message numerus="yes">
   <source>It leaves the bank {n} houses, while {rival} has a group to build on.</source>
   <translation>
    <numerusform>Deja a la banca con una sola casa, y {rival} tiene un grupo por edificar.</numerusform>
    <numerusform>Deja a la banca con {n} casas, y {rival} tiene un grupo por edificar.</numerusform>
   </translation>
  </message>
  <message>
   <source>It leaves {cash}, enough for {houses} houses on {group} at once.</source>
   <translation>Quedan {cash}, que dan para poner ya {houses} casas en {group}.</translation>
  </message>
  <message numerus="yes">
   <source>It leaves {n} more empty spaces in reach than {alternative:lower}.</source>
   <translation>
    <numerusform>Deja al alcance una casilla libre más que {alternative:lower}.</numerusform>
    <numerusform>Deja al alcance {n} casillas libres más que {alternative:lower}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>It leaves {n} storage spaces free for the next tiles; {alternative:lower} fills all three.</source>
   <translation>
    <numerusform>Deja un hueco en la reserva para la próxima loseta; {alternative:lower} llena los tres.</numerusform>
    <numerusform>Deja {n} huecos en la reserva para las próximas losetas; {alternative:lower} llena los tres.</numerusform>
   </translation>
  </message>
  <message>
   <source>It leaves {silver}, enough for the black depot next turn.</source>
   <translation>Deja {silver}: alcanza para el depósito negro en el próximo turno.</translation>
  </message>
  <message>
   <source>It loads those {count} goods before {rival}, who has a ship ready to place.</source>
   <translation>Carga esos {count} bienes antes que {rival}, que tiene un barco listo para colocar.</translation>
  </message>
  <message numerus="yes">
   <source>It spends {n} workers fewer than {alternative:lower}, and leaves {has} for later dice.</source>
   <translation>
    <numerusform>Gasta un trabajador menos que {alternative:lower}, y deja {has} para los próximos dados.</numerusform>
    <numerusform>Gasta {n} trabajadores menos que {alternative:lower}, y deja {has} para los próximos dados.</numerusform>
   </translation>
  </message>
  <message>
   <source>It splits {group} with {rivals}, so nobody completes them without a deal.</source>
   <translation>Deja {group} repartidas con {rivals}: nadie las completa sin un trato.</translation>
  </message>
  <message>
   <source>It stands at {price}, and there is only {cash} in hand.</source>
   <translation>Está en {price}, y solo hay {cash} en efectivo.</translation>
  </message>
  <message>
   <source>It stops with no winner. The dice are checked, and everyone keeps a copy to play on.</source>
   <translation>Se acaba sin ganador. Se comprueban los dados, y cada cual conserva una copia para seguir jugando.</translation>
  </message>
  <message>
   <source>It suits me.</source>
   <translation>Me sienta de maravilla.</translation>
  </message>
  <message>
   <source>It takes a die that shows {number}.</source>
   <translation>Pide un dado con un {number}.</translation>
  </message>
  <message>
   <source>It takes a tile from depot {number}, places a tile on a {number}, sells {goods}, or takes workers.

The cheaper die is chosen for you. Click a die first to use that one.</source>
   <translation>Sirve para tomar una loseta del depósito {number}, colocar una en un {number}, vender {goods} o tomar trabajadores.

Se usa el dado que salga más barato. Para usar otro, haz clic antes en él.</translation>
  </message>
  <message>
   <source>It takes the bank's last house, while {rival} has a group to build on.</source>
   <translation>Deja a la banca sin casas, y {rival} tiene un grupo por edificar.</translation>
  </message>
  <message>
   <source>It was written.</source>
   <translation>Estaba escrito.</translation>
  </message>
  <message>
   <source>It will be easy to place {tile}: {numbers} will do.</source>
   <translation>Será fácil colocar {tile}: sirve {numbers}.</translation>
  </message>
  <message>
   <source>It will be open for someone else.</source>
   <translation>Quedará libre para otra persona.</translation>
  </message>
  <message>
   <source>It works on this network, or over a VPN. If the firewall asks, allow Sobremesa.</source>
   <translation>Sirve en esta red o por una VPN. Si el cortafuegos pregunta, permite Sobremesa.</translation>
  </message>
  <message>
   <source>It would take about {amount}, which is more than you have.</source>
   <translation>Harían falta unos {amount}, y no tienes tanto.</translation>
  </message>
  <message>
   <source>Its latest moves could not be written: {cause}</source>
   <translation>No se han podido escribir sus últimas jugadas: {cause}</translation>
  </message>
  <message>
   <source>Its link still works, but guests can knock only while you are in the lobby.</source>
   <translation>El enlace sigue valiendo, pero solo pueden llamar mientras estés en la sala de espera.</translation>
  </message>
  <message numerus="yes">
   <source>Its region has {n} empty spaces. Finished in this phase, it scores {size} + {phase} points.</source>
   <translation>
    <numerusform>A su área le falta {n} casilla. Completada en esta fase, da {size} + {phase} puntos.</numerusform>
    <numerusform>A su área le faltan {n} casillas. Completada en esta fase, da {size} + {phase} puntos.</numerusform>
   </translation>
  </message>
  <message>
   <source>Its region is finished.</source>
   <translation>Su área está completa.</translation>
  </message>
  <message>
   <source>It’s only a game.</source>
   <translation>Solo es un juego.</translation>
  </message>
  <message>
   <source>I’ll be watching.</source>
   <translation>No te quito ojo.</translation>
  </message>
  <message>
   <source>I’ll make a note.</source>
   <translation>Me lo apunto.</translation>
  </message>
  <message>
   <source>I’ll take two!</source>
   <translation>¡Póngame dos!</translation>
  </message>
  <message>
   <source>I’m telling Granny.</source>
   <translation>¡Se lo digo a la yaya!</translation>
  </message>
  <message>
   <source>I’ve been fleeced.</source>
   <translation>Me han trasquilado.</translation>
  </message>
  <message>
   <source>I’ve seen worse.</source>
   <translation>Las he visto peores.</translation>
  </message>
  <message>
   <source>Jail</source>
   <translation>Cárcel</translation>
  </message>
  <message>
   <source>Jail card</source>
   <translation>Carta para salir de la cárcel</translation>
  </message>
  <message>
   <source>Jail is rent-free, while outside {square} charges {rent}.</source>
   <translation>En la cárcel no se paga alquiler, y fuera {square} cobra {rent}.</translation>
  </message>
  <message>
   <source>Join</source>
   <translation>Unirse</translation>
  </message>
  <message>
   <source>Join a game</source>
   <translation>Unirse a una partida</translation>
  </message>
  <message>
   <source>Join or host…</source>
   <translation>Unirse o invitar…</translation>
  </message>
  <message>
   <source>Join the rematch</source>
   <translation>Unirse a la revancha</translation>
  </message>
  <message>
   <source>Just Visiting</source>
   <translation>Solo de visita</translation>
  </message>
  <message>
   <source>Just Visiting</source>
   <comment>place</comment>
   <translation>la cárcel, solo de visita</translation>
  </message>
  <message>
   <source>Just warming up.</source>
   <translation>Y solo es el principio.</translation>
  </message>
  <message>
   <source>Just wide.</source>
   <translation>Por un pelo.</translation>
  </message>
  <message>
   <source>Keep hosting</source>
   <translation>Seguir aquí</translation>
  </message>
  <message>
   <source>Keep it</source>
   <translation>Conservarla</translation>
  </message>
  <message>
   <source>Keep it mortgaged, and pay the fee</source>
   <translation>Mantener la hipoteca y pagar el recargo</translation>
  </message>
  <message>
   <source>Keep it open</source>
   <translation>Mantenerla abierta</translation>
  </message>
  <message>
   <source>Keep playing</source>
   <translation>Seguir jugando</translation>
  </message>
  <message>
   <source>Keep this card: it gets you out of jail once.</source>
   <translation>Guarda esta carta: te saca una vez de la cárcel.</translation>
  </message>
  <message>
   <source>Keep {count} deeds mortgaged, and pay the fees</source>
   <translation>Mantener {count} hipotecas y pagar los recargos</translation>
  </message>
  <message>
   <source>Keeping cash in hand</source>
   <translation>Guardar efectivo</translation>
  </message>
  <message>
   <source>Keeps his money under the mattress, and builds far too late.</source>
   <translation>Guarda el dinero bajo el colchón, y edifica demasiado tarde.</translation>
  </message>
  <message>
   <source>Key {key}</source>
   <translation>Tecla {key}</translation>
  </message>
  <message>
   <source>Key: {key}</source>
   <translation>Tecla: {key}</translation>
  </message>
  <message>
   <source>Keys</source>
   <translation>Teclas</translation>
  </message>
  <message>
   <source>Knock</source>
   <translation>Llamar</translation>
  </message>
  <message>
   <source>Knock out {n} rivals in one game.</source>
   <translation>Elimina a {n} rivales en una partida.</translation>
  </message>
  <message>
   <source>Knows the rules of thumb: a whole group, then three houses, fast.</source>
   <translation>Se sabe la receta: un grupo entero y, enseguida, tres casas.</translation>
  </message>
  <message>
   <source>Land ho!</source>
   <translation>¡Tierra a la vista!</translation>
  </message>
  <message>
   <source>Land on a station, and ride to another of the same owner.</source>
   <translation>Al caer en una estación, viaja a otra del mismo dueño.</translation>
  </message>
  <message>
   <source>Landing on GO</source>
   <translation>Caer en la Salida</translation>
  </message>
  <message>
   <source>Landings</source>
   <translation>Casillas visitadas</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>Idioma</translation>
  </message>
  <message>
   <source>Last roll: {dice}</source>
   <translation>Última tirada: {dice}</translation>
  </message>
  <message>
   <source>Last roll: {first} and {second}</source>
   <translation>Última tirada: {first} y {second}</translation>
  </message>
  <message>
   <source>Last winter's coat has something in its pocket.</source>
   <translation>Hay algo en el bolsillo del abrigo del invierno pasado.</translation>
  </message>
  <message>
   <source>Lately</source>
   <translation>Últimamente</translation>
  </message>
  <message>
   <source>Lately {loss} · lower is better</source>
   <translation>Últimamente, {loss} · mejor cuanto menos</translation>
  </message>
  <message>
   <source>Latest games</source>
   <translation>Últimas partidas</translation>
  </message>
  <message>
   <source>Learn</source>
   <translation>Aprender</translation>
  </message>
  <message>
   <source>Learn from your mistakes</source>
   <translation>Aprende de tus errores</translation>
  </message>
  <message>
   <source>Learn {game}</source>
   <translation>Aprender a jugar a {game}</translation>
  </message>
  <message>
   <source>Leave it</source>
   <translation>No comprar</translation>
  </message>
  <message>
   <source>Leave it, for {amount}</source>
   <translation>Mantener por {amount}</translation>
  </message>
  <message>
   <source>Leave my seat to a bot</source>
   <translation>Dejar mi asiento a un bot</translation>
  </message>
  <message>
   <source>Leave the table</source>
   <translation>Dejar la mesa</translation>
  </message>
  <message>
   <source>Leave them all, for {amount}</source>
   <translation>Mantenerlas todas por {amount}</translation>
  </message>
  <message>
   <source>Leave {square} with the bank</source>
   <translation>Dejar {square} en la banca</translation>
  </message>
  <message>
   <source>Leave, and lose those moves</source>
   <translation>Salir y perder esas jugadas</translation>
  </message>
  <message>
   <source>Length</source>
   <translation>Duración</translation>
  </message>
  <message>
   <source>Let in</source>
   <translation>Dejar entrar</translation>
  </message>
  <message>
   <source>Let me think…</source>
   <translation>Déjame pensar…</translation>
  </message>
  <message>
   <source>Let the rent go</source>
   <translation>Perdonar el alquiler</translation>
  </message>
  <message>
   <source>Level</source>
   <comment>as good as</comment>
   <translation>Igual</translation>
  </message>
  <message>
   <source>Level with {name}</source>
   <translation>Igual que {name}</translation>
  </message>
  <message>
   <source>Lift</source>
   <translation>Deshipotecar</translation>
  </message>
  <message>
   <source>Lift a mortgage now, or pay the bank a fee and leave it. Click any that you want to lift.</source>
   <translation>Levanta cada hipoteca ahora, o paga un recargo a la banca y mantenla. Haz clic en las que quieras levantar.</translation>
  </message>
  <message>
   <source>Lift for {amount}</source>
   <translation>Levantar por {amount}</translation>
  </message>
  <message>
   <source>Lift on receipt</source>
   <translation>Deshipotecar al recibir</translation>
  </message>
  <message>
   <source>Lift the mortgage now, or pay the bank {fee} and leave it. Lifting it later still costs {cost}.</source>
   <translation>Levanta la hipoteca ahora, o paga {fee} a la banca y mantenla. Levantarla después seguirá costando {cost}.</translation>
  </message>
  <message>
   <source>Lift the mortgage on {square} for {amount}</source>
   <translation>Levantar la hipoteca de {square} por {amount}</translation>
  </message>
  <message>
   <source>Lift the mortgages in this group before you build on it.</source>
   <translation>Levanta las hipotecas de este grupo antes de construir en él.</translation>
  </message>
  <message>
   <source>Lift the mortgages on {deeds} for {amount}</source>
   <translation>Levantar las hipotecas de {deeds} por {amount}</translation>
  </message>
  <message>
   <source>Lift them all, for {amount}</source>
   <translation>Levantarlas todas por {amount}</translation>
  </message>
  <message numerus="yes">
   <source>Lift these {n}, for {amount} in all</source>
   <translation>
    <numerusform>Levantar solo {n}: {amount} en total</numerusform>
    <numerusform>Levantar estas {n}: {amount} en total</numerusform>
   </translation>
  </message>
  <message>
   <source>Lift {change}</source>
   <translation>Deshipotecar {change}</translation>
  </message>
  <message numerus="yes">
   <source>Lift {n} mortgages</source>
   <translation>
    <numerusform>Levantar {n} hipoteca</numerusform>
    <numerusform>Levantar {n} hipotecas</numerusform>
   </translation>
  </message>
  <message>
   <source>Lifting it now saves the {fee} fee for keeping the mortgage.</source>
   <translation>Levantar ahora la hipoteca ahorra el recargo de {fee} por mantenerla.</translation>
  </message>
  <message>
   <source>Lifting the mortgage on {square} takes {cost}, and there is only {cash} in hand.</source>
   <translation>Levantar la hipoteca de {square} cuesta {cost}, y solo hay {cash} en efectivo.</translation>
  </message>
  <message>
   <source>Lifting the mortgage on {square} would cost {cost}, for a rent of {rent}.</source>
   <translation>Levantar la hipoteca de {square} costaría {cost}, para un alquiler de {rent}.</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>Claro</translation>
  </message>
  <message>
   <source>Light blue group</source>
   <translation>Grupo celeste</translation>
  </message>
  <message>
   <source>Link</source>
   <translation>Enlace</translation>
  </message>
  <message>
   <source>List of &amp;moves</source>
   <translation>Lista de &amp;jugadas</translation>
  </message>
  <message>
   <source>Load {goods}</source>
   <translation>Cargar {goods}</translation>
  </message>
  <message>
   <source>Load {goods} at depot {depot}</source>
   <translation>Cargar {goods} en el depósito {depot}</translation>
  </message>
  <message>
   <source>Load {goods} at depots {first} and {second}</source>
   <translation>Cargar {goods} en los depósitos {first} y {second}</translation>
  </message>
  <message>
   <source>Loading and selling</source>
   <translation>Cargar y vender</translation>
  </message>
  <message>
   <source>Loads the goods of any one depot, and moves you up the turn order.</source>
   <translation>Carga los bienes del depósito que elijas y te adelanta en el orden de turno.</translation>
  </message>
  <message>
   <source>London</source>
   <translation>Londres</translation>
  </message>
  <message>
   <source>Long</source>
   <translation>Largo</translation>
  </message>
  <message>
   <source>Look at the squares ahead of you. Is anything left to buy, and what would a visit cost?</source>
   <translation>Mira las casillas que tienes delante. ¿Queda algo por comprar? ¿Cuánto costaría una visita?</translation>
  </message>
  <message>
   <source>Look at who owns the other two oranges, and at who would win the auction.</source>
   <translation>Mira quién tiene las otras dos naranjas, y quién ganaría la subasta.</translation>
  </message>
  <message>
   <source>Look what I did!</source>
   <translation>¡Mira qué he hecho!</translation>
  </message>
  <message>
   <source>Looking back: {progress}, move {move}.</source>
   <translation>Repasando: {progress:lower}, jugada {move}.</translation>
  </message>
  <message>
   <source>Looking for tables on this network…</source>
   <translation>Buscando mesas en esta red…</translation>
  </message>
  <message>
   <source>Loss</source>
   <comment>by mistakes</comment>
   <translation>Pérdida</translation>
  </message>
  <message>
   <source>Loss per decision</source>
   <translation>Pérdida por decisión</translation>
  </message>
  <message>
   <source>Lost</source>
   <comment>games</comment>
   <translation>Perdidas</translation>
  </message>
  <message>
   <source>Lost</source>
   <comment>one game</comment>
   <translation>Perdida</translation>
  </message>
  <message>
   <source>Lost to the bots</source>
   <translation>Derrota ante los bots</translation>
  </message>
  <message>
   <source>Loves ships, and forgets to sell the cargo.</source>
   <translation>Le encantan los barcos, y olvida vender la carga.</translation>
  </message>
  <message>
   <source>Lowest bid</source>
   <translation>Puja mínima</translation>
  </message>
  <message>
   <source>Luck</source>
   <translation>Suerte</translation>
  </message>
  <message>
   <source>Luck for {name} in what followed: {luck}.</source>
   <translation>Suerte de {name} en lo que siguió: {luck}.</translation>
  </message>
  <message>
   <source>Lucky me!</source>
   <translation>¡Qué suerte tengo!</translation>
  </message>
  <message>
   <source>Luxury Tax</source>
   <translation>Impuesto de lujo</translation>
  </message>
  <message>
   <source>Luxury Tax</source>
   <comment>place</comment>
   <translation>el Impuesto de lujo</translation>
  </message>
  <message>
   <source>Madrid</source>
   <translation>Madrid</translation>
  </message>
  <message>
   <source>Make a new link for this seat?</source>
   <translation>¿Crear otro enlace para este asiento?</translation>
  </message>
  <message>
   <source>Make an offer</source>
   <translation>Hacer una oferta</translation>
  </message>
  <message>
   <source>Make an offer for it</source>
   <translation>Hacer una oferta</translation>
  </message>
  <message>
   <source>Make and copy it</source>
   <translation>Crearlo y copiarlo</translation>
  </message>
  <message>
   <source>Make this counter-offer</source>
   <translation>Hacer la contraoferta</translation>
  </message>
  <message>
   <source>Make this offer</source>
   <translation>Hacer la oferta</translation>
  </message>
  <message>
   <source>Man overboard!</source>
   <translation>¡Hombre al agua!</translation>
  </message>
  <message>
   <source>Mark {square} not for sale</source>
   <translation>Marcar que {square} no se vende</translation>
  </message>
  <message>
   <source>Market</source>
   <translation>Mercado</translation>
  </message>
  <message>
   <source>Markets wobble.</source>
   <translation>La bolsa tiembla.</translation>
  </message>
  <message>
   <source>Master</source>
   <comment>grade</comment>
   <translation>Maestro</translation>
  </message>
  <message>
   <source>Me: {result}</source>
   <translation>Yo: {result}</translation>
  </message>
  <message>
   <source>Measuring luck…</source>
   <translation>Midiendo la suerte…</translation>
  </message>
  <message>
   <source>Medium</source>
   <comment>level</comment>
   <translation>Medio</translation>
  </message>
  <message>
   <source>Medium bot</source>
   <translation>Bot medio</translation>
  </message>
  <message>
   <source>Messages were sent too fast for the host.</source>
   <translation>Los mensajes han llegado demasiado deprisa para el anfitrión.</translation>
  </message>
  <message>
   <source>Mind the cracks.</source>
   <translation>Ojo con las grietas.</translation>
  </message>
  <message>
   <source>Mine</source>
   <translation>Mina</translation>
  </message>
  <message>
   <source>Mine!</source>
   <translation>¡Mío!</translation>
  </message>
  <message>
   <source>Mines</source>
   <translation>Minas</translation>
  </message>
  <message>
   <source>Mistake</source>
   <translation>Error</translation>
  </message>
  <message>
   <source>Mistake {number} of {count}</source>
   <translation>Error {number} de {count}</translation>
  </message>
  <message>
   <source>Mistakes</source>
   <translation>Errores</translation>
  </message>
  <message>
   <source>Mistakes of {name}</source>
   <translation>Errores de {name}</translation>
  </message>
  <message>
   <source>Mistakes too</source>
   <translation>También errores</translation>
  </message>
  <message>
   <source>Monasteries</source>
   <translation>Monasterios</translation>
  </message>
  <message>
   <source>Monasteries 15 and 25 count them at the end.</source>
   <translation>Los monasterios 15 y 25 los cuentan al final.</translation>
  </message>
  <message>
   <source>Monasteries 15 to 26 score. So does each goods tile, each silver and every two workers left: 1 point.</source>
   <translation>Puntúan los monasterios del 15 al 26. Cada bien, cada moneda de plata y cada dos trabajadores que sobren dan 1 punto.</translation>
  </message>
  <message>
   <source>Monastery 17 gives 4 points for each watchtower, and you have three. Take it.</source>
   <translation>El monasterio 17 da 4 puntos por cada torre de vigilancia, y tienes tres. Tómalo.</translation>
  </message>
  <message>
   <source>Monastery {number}</source>
   <translation>Monasterio {number}</translation>
  </message>
  <message>
   <source>Monopoly</source>
   <translation>Monopoly</translation>
  </message>
  <message>
   <source>More coffee, anyone?</source>
   <translation>¿Alguien quiere café?</translation>
  </message>
  <message>
   <source>Mortgage</source>
   <translation>Hipotecar</translation>
  </message>
  <message>
   <source>Mortgage value</source>
   <translation>Hipoteca</translation>
  </message>
  <message>
   <source>Mortgage {change}</source>
   <translation>Hipotecar {change}</translation>
  </message>
  <message>
   <source>Mortgage {deeds}, and build {buildings} for {amount}</source>
   <translation>Hipotecar {deeds}, y construir {buildings} por {amount}</translation>
  </message>
  <message numerus="yes">
   <source>Mortgage {n} deeds</source>
   <translation>
    <numerusform>Hipotecar {n} título</numerusform>
    <numerusform>Hipotecar {n} títulos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Mortgage {n} spare deeds</source>
   <translation>
    <numerusform>Hipotecar {n} título suelto</numerusform>
    <numerusform>Hipotecar {n} títulos sueltos</numerusform>
   </translation>
  </message>
  <message>
   <source>Mortgage {square} for {amount}</source>
   <translation>Hipotecar {square} por {amount}</translation>
  </message>
  <message>
   <source>Mortgaged by {name}: no rent. Lifting costs {amount}.</source>
   <translation>Hipotecada por {name}: no cobra alquiler. Levantar la hipoteca cuesta {amount}.</translation>
  </message>
  <message>
   <source>Mortgaged deeds count</source>
   <translation>Las hipotecadas cuentan</translation>
  </message>
  <message>
   <source>Mortgaged: no rent</source>
   <translation>Hipotecada: sin alquiler</translation>
  </message>
  <message>
   <source>Mortgages</source>
   <translation>Hipotecas</translation>
  </message>
  <message>
   <source>Mortgaging {square} raises {loan}, and gives up a rent of {rent}.</source>
   <translation>Hipotecar {square} da {loan}, a cambio de un alquiler de {rent}.</translation>
  </message>
  <message>
   <source>Most empty spaces</source>
   <translation>Más casillas vacías</translation>
  </message>
  <message>
   <source>Most instructive.</source>
   <translation>Muy instructivo.</translation>
  </message>
  <message>
   <source>Motion</source>
   <translation>Animaciones</translation>
  </message>
  <message>
   <source>Move</source>
   <translation>Jugada</translation>
  </message>
  <message>
   <source>Move by either white die, or by both.</source>
   <translation>Mueve lo que marque uno de los dados blancos, o los dos.</translation>
  </message>
  <message>
   <source>Move {distance}, to {square}</source>
   <translation>Avanzar {distance}, hasta {square}</translation>
  </message>
  <message>
   <source>Move {move} is the first that is not what the sealed dice give.</source>
   <translation>La jugada {move} es la primera que no coincide con los dados sellados.</translation>
  </message>
  <message>
   <source>Moves</source>
   <translation>Jugadas</translation>
  </message>
  <message>
   <source>Music to my ears.</source>
   <translation>Me suena a gloria.</translation>
  </message>
  <message>
   <source>Must have every castle, whether it fits or not.</source>
   <translation>Quiere todos los castillos, le quepan o no.</translation>
  </message>
  <message>
   <source>Must have the pinks, and gives only pennies for other colours.</source>
   <translation>Se muere por las rosas, y por los demás colores solo da calderilla.</translation>
  </message>
  <message>
   <source>Mute</source>
   <translation>Silenciar</translation>
  </message>
  <message>
   <source>My games</source>
   <translation>Mis partidas</translation>
  </message>
  <message>
   <source>My play</source>
   <translation>Mi juego</translation>
  </message>
  <message>
   <source>My poor savings.</source>
   <translation>Mis pobres ahorros.</translation>
  </message>
  <message>
   <source>M{figure}</source>
   <translation>{figure} M</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Nombre</translation>
  </message>
  <message>
   <source>Name of player {seat}</source>
   <translation>Nombre del jugador {seat}</translation>
  </message>
  <message>
   <source>Name of the town</source>
   <translation>Nombre del lugar</translation>
  </message>
  <message>
   <source>Name of this game</source>
   <translation>Nombre de esta partida</translation>
  </message>
  <message>
   <source>Name of {name}</source>
   <translation>Nombre de {name}</translation>
  </message>
  <message>
   <source>Name the streets…</source>
   <translation>Poner nombre a las calles…</translation>
  </message>
  <message>
   <source>Net worth</source>
   <translation>Patrimonio</translation>
  </message>
  <message>
   <source>Net worth: {amount}</source>
   <translation>Patrimonio: {amount}</translation>
  </message>
  <message>
   <source>Never</source>
   <translation>Nunca</translation>
  </message>
  <message>
   <source>Never mind</source>
   <translation>Da igual</translation>
  </message>
  <message>
   <source>Never say die</source>
   <translation>La gran remontada</translation>
  </message>
  <message>
   <source>Never spends a coin, however full his purse.</source>
   <translation>Nunca gasta una moneda, por llena que tenga la bolsa.</translation>
  </message>
  <message numerus="yes">
   <source>New feats: {feats}</source>
   <translation>
    <numerusform>Nueva hazaña: {feats}</numerusform>
    <numerusform>Nuevas hazañas: {feats}</numerusform>
   </translation>
  </message>
  <message>
   <source>New game…</source>
   <translation>Nueva partida…</translation>
  </message>
  <message>
   <source>New link…</source>
   <translation>Otro enlace…</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>Siguiente</translation>
  </message>
  <message>
   <source>Next best, {amount} worse: {move}.</source>
   <translation>La siguiente, {amount} peor: {move}.</translation>
  </message>
  <message>
   <source>Next lesson</source>
   <translation>Siguiente lección</translation>
  </message>
  <message>
   <source>Next mistake</source>
   <translation>Siguiente error</translation>
  </message>
  <message>
   <source>Next opponent</source>
   <translation>Próximo rival</translation>
  </message>
  <message>
   <source>Next opponent: {name} ({rating})</source>
   <translation>Próximo rival: {name} ({rating})</translation>
  </message>
  <message>
   <source>Next puzzle</source>
   <translation>Siguiente problema</translation>
  </message>
  <message>
   <source>Next stop: {square}</source>
   <translation>Próxima parada: {square}</translation>
  </message>
  <message>
   <source>No</source>
   <translation>No</translation>
  </message>
  <message>
   <source>No bid yet</source>
   <translation>Sin pujas</translation>
  </message>
  <message>
   <source>No clock</source>
   <translation>Sin reloj</translation>
  </message>
  <message>
   <source>No deeds</source>
   <translation>Sin propiedades</translation>
  </message>
  <message>
   <source>No game matches. Try fewer words, or other filters.</source>
   <translation>Ninguna partida coincide. Prueba con menos palabras o con otros filtros.</translation>
  </message>
  <message>
   <source>No grade</source>
   <translation>Sin nota</translation>
  </message>
  <message>
   <source>No limit</source>
   <translation>Sin límite</translation>
  </message>
  <message>
   <source>No match</source>
   <translation>Sin resultados</translation>
  </message>
  <message>
   <source>No more offers</source>
   <translation>No más ofertas</translation>
  </message>
  <message>
   <source>No one thing decides it: this leaves the best chances on balance.</source>
   <translation>No hay una razón única: en conjunto, es lo que da más opciones de ganar.</translation>
  </message>
  <message>
   <source>No one thing decides it: this turn leaves the best prospects on balance.</source>
   <translation>No lo decide una sola cosa: en conjunto, esta jugada deja las mejores perspectivas.</translation>
  </message>
  <message>
   <source>No other deeds</source>
   <translation>Sin más propiedades</translation>
  </message>
  <message>
   <source>No price would make that worth my while.</source>
   <translation>No hay precio que me compense.</translation>
  </message>
  <message>
   <source>No puzzle is waiting. The mistakes in a game’s report will be set here.</source>
   <translation>No hay problemas pendientes. Aquí aparecerán los errores del informe de cada partida.</translation>
  </message>
  <message>
   <source>No rival charges rent from 2 to 12 squares ahead.</source>
   <translation>Ningún rival cobra alquiler entre 2 y 12 casillas más adelante.</translation>
  </message>
  <message>
   <source>No rival has buildings within a roll of jail.</source>
   <translation>Ningún rival tiene edificios a una tirada de la cárcel.</translation>
  </message>
  <message>
   <source>No rival has more than {cash} in hand, so it may go cheap.</source>
   <translation>Ningún rival tiene más de {cash} en efectivo, así que puede salir a buen precio.</translation>
  </message>
  <message>
   <source>No rival is within a roll of {group}, so building there can wait.</source>
   <translation>Ningún rival está a una tirada de {group}, así que construir ahí puede esperar.</translation>
  </message>
  <message>
   <source>No rival's street or station charges more than {rent} yet.</source>
   <translation>Ninguna calle o estación rival cobra todavía más de {rent}.</translation>
  </message>
  <message>
   <source>No rival’s move did much harm.</source>
   <translation>Ninguna jugada rival hizo mucho daño.</translation>
  </message>
  <message>
   <source>No salary is paid on the way.</source>
   <translation>Por el camino no se cobra el sueldo.</translation>
  </message>
  <message>
   <source>No single move changed much.</source>
   <translation>Ninguna jugada cambió mucho por sí sola.</translation>
  </message>
  <message>
   <source>No slip</source>
   <translation>Ningún desliz</translation>
  </message>
  <message>
   <source>No space for it touches {name}’s tiles yet.</source>
   <translation>Ninguna casilla que le sirva toca aún las losetas de {name}.</translation>
  </message>
  <message>
   <source>No table is in sight yet. One appears here while its host waits in the lobby, on the same network. Guest Wi-Fi, a VPN or a firewall can hide it: then type the code from the host’s screen.</source>
   <translation>Aún no se ve ninguna mesa. Aparecen aquí mientras su anfitrión está en la sala de espera, en la misma red. Una wifi de invitados, una VPN o un cortafuegos pueden ocultarlas: en ese caso, escribe el código que ve el anfitrión.</translation>
  </message>
  <message>
   <source>No tile touches it yet.</source>
   <translation>Aún no toca ninguna loseta.</translation>
  </message>
  <message>
   <source>No tries left: pay the fine, or use a jail card.</source>
   <translation>No quedan intentos: paga la multa o usa una carta.</translation>
  </message>
  <message>
   <source>No, thank you.</source>
   <translation>No, gracias.</translation>
  </message>
  <message>
   <source>No, they helped.</source>
   <translation>No, ayudaron.</translation>
  </message>
  <message>
   <source>Nobody bids, so the bank keeps {square}.</source>
   <translation>Nadie puja, así que la banca se queda con {square}.</translation>
  </message>
  <message>
   <source>Nobody can take your chickens’ points. But your rival also lacks one ship, and can place it this round.</source>
   <translation>Nadie puede quitarte los puntos de las gallinas. Pero a tu rival también le falta un barco, y puede colocarlo esta ronda.</translation>
  </message>
  <message>
   <source>Nobody owns {square}, so you may buy it. Click Buy, or drag the deed onto your panel at the top right.</source>
   <translation>{square} no tiene dueño, así que está en venta. Haz clic en Comprar, o arrastra el título a tu panel, arriba a la derecha.</translation>
  </message>
  <message>
   <source>Nobody’s</source>
   <translation>De nadie</translation>
  </message>
  <message>
   <source>None</source>
   <comment>head start</comment>
   <translation>No</translation>
  </message>
  <message>
   <source>None yet. When any game ends, “Challenge a friend” passes its dice on.</source>
   <translation>Aún no hay. Al acabar cualquier partida, «Retar a alguien» te da un código con sus dados.</translation>
  </message>
  <message>
   <source>Normal</source>
   <translation>Normal</translation>
  </message>
  <message>
   <source>Not bad at all.</source>
   <translation>No está nada mal.</translation>
  </message>
  <message>
   <source>Not begun</source>
   <translation>Sin empezar</translation>
  </message>
  <message>
   <source>Not connected</source>
   <translation>Sin conexión</translation>
  </message>
  <message>
   <source>Not enough. Count your watchtowers, and look again at the monastery in depot 2.</source>
   <translation>No basta. Cuenta tus torres de vigilancia y vuelve a mirar el monasterio del depósito 2.</translation>
  </message>
  <message>
   <source>Not every square is a street. Taxes go to the bank, a station charges more the more stations its owner has, and a utility charges by the dice. Roll.</source>
   <translation>No todo son calles. Los impuestos van a la banca, una estación cobra más cuantas más tenga su dueño, y un servicio público cobra según los dados. Tira.</translation>
  </message>
  <message>
   <source>Not fair!</source>
   <translation>¡No vale!</translation>
  </message>
  <message>
   <source>Not for sale</source>
   <translation>No se vende</translation>
  </message>
  <message>
   <source>Not in my size.</source>
   <translation>No hay de mi talla.</translation>
  </message>
  <message>
   <source>Not now. Settle the matter at hand first; building and trading come before a roll.</source>
   <translation>Ahora no. Resuelve antes lo pendiente: se construye y se negocia antes de una tirada.</translation>
  </message>
  <message>
   <source>Not played</source>
   <translation>Sin jugar</translation>
  </message>
  <message>
   <source>Not really: luck came out about even.</source>
   <translation>No mucho: la suerte quedó igualada.</translation>
  </message>
  <message>
   <source>Not saved</source>
   <translation>Sin guardar</translation>
  </message>
  <message>
   <source>Not that</source>
   <translation>Esa no</translation>
  </message>
  <message>
   <source>Not yet</source>
   <translation>Aún no</translation>
  </message>
  <message>
   <source>Nothing</source>
   <translation>Nada</translation>
  </message>
  <message>
   <source>Nothing else is worth doing first.</source>
   <translation>No hay nada que convenga hacer antes.</translation>
  </message>
  <message>
   <source>Nothing has been sold yet.</source>
   <translation>Aún no se ha vendido nada.</translation>
  </message>
  <message>
   <source>Nothing is hosting at that address. The host must have Sobremesa open, and allowed by its firewall.</source>
   <translation>En esa dirección no hay ninguna mesa. El anfitrión debe tener Sobremesa abierto y permitido en su cortafuegos.</translation>
  </message>
  <message>
   <source>Nothing is left to buy, and hotels lie ahead. In jail you pay no rent and still collect yours, so stay as long as the dice let you.</source>
   <translation>No queda nada por comprar, y delante hay hoteles. En la cárcel no pagas alquileres y sigues cobrando los tuyos: quédate mientras los dados te dejen.</translation>
  </message>
  <message>
   <source>Nothing like {tile} is left in the bags or the depots.</source>
   <translation>No queda nada como {tile} en las bolsas ni en los depósitos.</translation>
  </message>
  <message>
   <source>Nothing to pay</source>
   <translation>Nada que pagar</translation>
  </message>
  <message>
   <source>Nothing was left to take.</source>
   <translation>No quedaba nada que llevarse.</translation>
  </message>
  <message>
   <source>Nothing you have would do: I will not break up my group.</source>
   <translation>Nada de lo que tienes basta: no pienso romper mi grupo.</translation>
  </message>
  <message>
   <source>Nothing you have would do: that helps you more than it helps me.</source>
   <translation>Nada de lo que tienes basta: te ayuda más a ti que a mí.</translation>
  </message>
  <message>
   <source>Nothing you have would do: that would complete your group.</source>
   <translation>Nada de lo que tienes basta: completarías tu grupo.</translation>
  </message>
  <message>
   <source>Now is the time for {tile}: {rival} has a {die} and a space for that tile.</source>
   <translation>Es el momento de llevarse {tile}: {rival} tiene un {die} y sitio para esa loseta.</translation>
  </message>
  <message>
   <source>Now is the time to buy {tile}: {rival} has {silver} and a space for that tile.</source>
   <translation>Es el momento de comprar {tile}: {rival} tiene {silver} y sitio para esa loseta.</translation>
  </message>
  <message>
   <source>Now it’s personal.</source>
   <translation>Ahora es personal.</translation>
  </message>
  <message>
   <source>Number</source>
   <translation>Número</translation>
  </message>
  <message>
   <source>Off</source>
   <translation>No</translation>
  </message>
  <message>
   <source>Off the rails!</source>
   <translation>¡Descarrilamos!</translation>
  </message>
  <message>
   <source>Offer {other} {given} for {taken}</source>
   <translation>Ofrecer a {other}: {given} a cambio de {taken}</translation>
  </message>
  <message>
   <source>Official</source>
   <translation>Oficial</translation>
  </message>
  <message>
   <source>Oh, how lovely!</source>
   <translation>¡Ay, qué bien!</translation>
  </message>
  <message>
   <source>Oh, turnips!</source>
   <translation>¡Rábanos!</translation>
  </message>
  <message>
   <source>Oh, well!</source>
   <translation>¡Qué se le va a hacer!</translation>
  </message>
  <message>
   <source>Olé!</source>
   <translation>¡Olé!</translation>
  </message>
  <message>
   <source>On</source>
   <translation>Sí</translation>
  </message>
  <message>
   <source>On a roll</source>
   <translation>En racha</translation>
  </message>
  <message>
   <source>On the best space it scores {points} at once.</source>
   <translation>En la mejor casilla da {points} en el acto.</translation>
  </message>
  <message>
   <source>On this network</source>
   <translation>En esta red</translation>
  </message>
  <message>
   <source>On {square}</source>
   <translation>En {square}</translation>
  </message>
  <message>
   <source>Once a turn you may buy one of these tiles for 2 silver. It takes no die.</source>
   <translation>Una vez por turno puedes comprar una de estas losetas por 2 de plata. No gasta dado.</translation>
  </message>
  <message>
   <source>Once a turn, 2 silver buy a tile from the black depot, with no die. Buy the 4 cows. Your three storage spaces are full, so a tile must go for good: drop the cows on the one that you can best spare.</source>
   <translation>Una vez por turno, con 2 de plata compras una loseta del depósito negro, sin dado. Compra las 4 vacas. Tus tres huecos de reserva están llenos y una loseta se pierde: suelta las vacas sobre la que menos te importe.</translation>
  </message>
  <message>
   <source>Once a turn, 2 silver buy a tile from the black depot. At the end, each scores 1 point.</source>
   <translation>Una vez por turno, con 2 de plata compras una loseta del depósito negro. Al final, cada moneda da 1 punto.</translation>
  </message>
  <message>
   <source>Once placed, the ship can move ahead of {rival} in the turn order.</source>
   <translation>Una vez colocado, el barco puede adelantar a {rival} en el orden de turno.</translation>
  </message>
  <message>
   <source>Once placed, the warehouse can sell {goods} without a die.</source>
   <translation>Al colocar el almacén se podrá vender {goods} sin gastar dado.</translation>
  </message>
  <message>
   <source>Once placed, {tile} can fetch a tile without a die, such as {other}.</source>
   <translation>Al colocar {tile} se podrá tomar una loseta sin gastar dado, por ejemplo {other}.</translation>
  </message>
  <message>
   <source>Once these run out, more cost double.</source>
   <translation>Cuando se agoten, costarán el doble.</translation>
  </message>
  <message>
   <source>One character of that code is wrong. Compare it with the host’s screen.</source>
   <translation>Hay un carácter equivocado en ese código. Compáralo con la pantalla del anfitrión.</translation>
  </message>
  <message>
   <source>One die will do for two tiles: placing the city hall also places {other}.</source>
   <translation>Un dado valdrá para dos losetas: el ayuntamiento permite colocar también {other}.</translation>
  </message>
  <message>
   <source>One for the mattress.</source>
   <translation>Al colchón con ello.</translation>
  </message>
  <message>
   <source>One more. You can also click a street of yours, and build with its buttons.</source>
   <translation>Una más. También puedes hacer clic en una calle tuya y construir con sus botones.</translation>
  </message>
  <message>
   <source>One move back</source>
   <translation>Una jugada atrás</translation>
  </message>
  <message>
   <source>One move on</source>
   <translation>Una jugada adelante</translation>
  </message>
  <message>
   <source>Only a player takes deeds as payment. The bank wants cash.</source>
   <translation>Solo los jugadores aceptan propiedades como pago. La banca quiere dinero.</translation>
  </message>
  <message>
   <source>Only players can write</source>
   <translation>Solo escriben quienes juegan</translation>
  </message>
  <message>
   <source>Only the black depot sells tiles, unless you have monastery 6.</source>
   <translation>Solo se compra en el depósito negro, salvo que tengas el monasterio 6.</translation>
  </message>
  <message>
   <source>Only the players can invite others.</source>
   <translation>Solo quienes juegan pueden invitar.</translation>
  </message>
  <message>
   <source>Only the table’s host can do that.</source>
   <translation>Eso solo puede hacerlo el anfitrión de la mesa.</translation>
  </message>
  <message>
   <source>Only your own last move</source>
   <translation>Solo tu última jugada</translation>
  </message>
  <message numerus="yes">
   <source>Only {n} more tiles like {tile} are left in the bags and the depots.</source>
   <translation>
    <numerusform>Entre bolsas y depósitos solo queda otra loseta como {tile}.</numerusform>
    <numerusform>Entre bolsas y depósitos solo quedan {n} losetas más como {tile}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Open</source>
   <translation>Abrir</translation>
  </message>
  <message>
   <source>Open</source>
   <comment>a game</comment>
   <translation>Abrir</translation>
  </message>
  <message>
   <source>Open a game</source>
   <translation>Abrir una partida</translation>
  </message>
  <message>
   <source>Open seat</source>
   <translation>Asiento libre</translation>
  </message>
  <message>
   <source>Open the log</source>
   <translation>Abrir el registro</translation>
  </message>
  <message>
   <source>Open the report after a game, and the kinds of mistake that you make most are counted here.</source>
   <translation>Abre el informe tras una partida y aquí se contarán los errores que más repites.</translation>
  </message>
  <message>
   <source>Open the report after a game. What your choices cost, with the luck left out, is plotted here.</source>
   <translation>Abre el informe tras una partida. Aquí verás lo que cuestan tus decisiones, sin contar la suerte.</translation>
  </message>
  <message>
   <source>Open the table</source>
   <translation>Abrir la mesa</translation>
  </message>
  <message>
   <source>Open this seat</source>
   <translation>Liberar el asiento</translation>
  </message>
  <message>
   <source>Opens and closes these pages. F1 opens the rules.</source>
   <translation>Abre y cierra estas páginas. F1 abre las reglas.</translation>
  </message>
  <message>
   <source>Open…</source>
   <translation>Abrir…</translation>
  </message>
  <message>
   <source>Opponent</source>
   <comment>filter</comment>
   <translation>Rival</translation>
  </message>
  <message>
   <source>Or ask for a street instead:</source>
   <translation>O pide a cambio una calle:</translation>
  </message>
  <message>
   <source>Or choose for yourself: click your deeds on the board, or drag them to the bank.</source>
   <translation>O elige tú: haz clic en tus propiedades del tablero, o arrástralas a la banca.</translation>
  </message>
  <message>
   <source>Or click your deeds on the board.
{name} also takes deeds as payment, at their price.</source>
   <translation>O haz clic en tus propiedades del tablero.
{name} también las acepta como pago, por su precio.</translation>
  </message>
  <message>
   <source>Orange group</source>
   <translation>Grupo naranja</translation>
  </message>
  <message>
   <source>Other bots</source>
   <translation>Otros bots</translation>
  </message>
  <message>
   <source>Other mistakes</source>
   <translation>Otros errores</translation>
  </message>
  <message>
   <source>Our name for {street}</source>
   <translation>Nuestro nombre para {street}</translation>
  </message>
  <message>
   <source>Our own streets</source>
   <translation>Nuestras calles</translation>
  </message>
  <message>
   <source>Our rules</source>
   <translation>Nuestras reglas</translation>
  </message>
  <message>
   <source>Our town</source>
   <translation>Nuestro pueblo</translation>
  </message>
  <message>
   <source>Out</source>
   <translation>Fuera</translation>
  </message>
  <message numerus="yes">
   <source>Out of jail, {n} rolls in 36 land on a rival's buildings: up to {rent} at {square}.</source>
   <translation>
    <numerusform>Al salir de la cárcel, una de cada 36 tiradas cae en edificios de un rival: {rent} en {square}.</numerusform>
    <numerusform>Al salir de la cárcel, {n} de cada 36 tiradas caen en edificios de un rival: hasta {rent} en {square}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Over; kept for those who were away</source>
   <translation>Terminada; sigue para los ausentes</translation>
  </message>
  <message>
   <source>Owes: {amount}</source>
   <translation>Debe: {amount}</translation>
  </message>
  <message>
   <source>Owl</source>
   <translation>Búho</translation>
  </message>
  <message>
   <source>Own all four railways.</source>
   <translation>Reúne las cuatro estaciones.</translation>
  </message>
  <message>
   <source>Own duchy</source>
   <translation>Ducado propio</translation>
  </message>
  <message>
   <source>Owned by {name}. Visitors pay {amount} for each pip rolled.</source>
   <translation>Es de {name}. Quien cae aquí paga {amount} por cada punto de la tirada.</translation>
  </message>
  <message>
   <source>Owned by {name}. Visitors pay {amount}.</source>
   <translation>Es de {name}. Quien cae aquí paga {amount}.</translation>
  </message>
  <message>
   <source>P&amp;rogress</source>
   <translation>&amp;Progreso</translation>
  </message>
  <message>
   <source>Paid to the bank, on top of the usual 10%.</source>
   <translation>Se paga a la banca, además del 10 % habitual.</translation>
  </message>
  <message>
   <source>Paris</source>
   <translation>París</translation>
  </message>
  <message>
   <source>Pass</source>
   <translation>Pasar</translation>
  </message>
  <message numerus="yes">
   <source>Passing in {n} seconds</source>
   <translation>
    <numerusform>Pasa dentro de {n} segundo</numerusform>
    <numerusform>Pasa dentro de {n} segundos</numerusform>
   </translation>
  </message>
  <message>
   <source>Paste the link that “sobremesa serve” printed</source>
   <translation>Pega el enlace que mostró «sobremesa serve»</translation>
  </message>
  <message>
   <source>Patience, dear.</source>
   <translation>Paciencia, cielo.</translation>
  </message>
  <message>
   <source>Pay each player {amount}.</source>
   <translation>Paga {amount} a cada jugador.</translation>
  </message>
  <message numerus="yes">
   <source>Pay the fine, or roll for a double: {n} tries left.</source>
   <translation>
    <numerusform>Paga la multa o intenta sacar dobles: queda {n} intento.</numerusform>
    <numerusform>Paga la multa o intenta sacar dobles: quedan {n} intentos.</numerusform>
   </translation>
  </message>
  <message>
   <source>Pay the {amount} fine</source>
   <translation>Pagar la multa de {amount}</translation>
  </message>
  <message>
   <source>Pay with deeds</source>
   <translation>Pagar con propiedades</translation>
  </message>
  <message numerus="yes">
   <source>Pay with {n} deeds</source>
   <translation>
    <numerusform>Pagar con {n} título</numerusform>
    <numerusform>Pagar con {n} títulos</numerusform>
   </translation>
  </message>
  <message>
   <source>Pay {amount}</source>
   <translation>Pagar {amount}</translation>
  </message>
  <message>
   <source>Pay {amount} with it</source>
   <translation>Entregar por {amount}</translation>
  </message>
  <message>
   <source>Pay {amount}.</source>
   <translation>Paga {amount}.</translation>
  </message>
  <message>
   <source>Pay {house} for each house and {hotel} for each hotel.</source>
   <translation>Paga {house} por casa y {hotel} por hotel.</translation>
  </message>
  <message>
   <source>Paying debts</source>
   <translation>Pagar deudas</translation>
  </message>
  <message>
   <source>Pays 1 silver at the end of every phase.</source>
   <translation>Da 1 de plata al final de cada fase.</translation>
  </message>
  <message>
   <source>Penalty for not lifting</source>
   <translation>Penalización por no hacerlo</translation>
  </message>
  <message>
   <source>Penny by penny.</source>
   <translation>Céntimo a céntimo.</translation>
  </message>
  <message>
   <source>People</source>
   <translation>Personas</translation>
  </message>
  <message>
   <source>People elsewhere</source>
   <translation>Personas a distancia</translation>
  </message>
  <message>
   <source>People only</source>
   <translation>Solo personas</translation>
  </message>
  <message>
   <source>People…</source>
   <translation>Personas…</translation>
  </message>
  <message>
   <source>Person</source>
   <translation>Persona</translation>
  </message>
  <message>
   <source>Phase {phase}</source>
   <translation>Fase {phase}</translation>
  </message>
  <message>
   <source>Phase {phase} begins</source>
   <translation>Empieza la fase {phase}</translation>
  </message>
  <message>
   <source>Phase {phase} begins, with new tiles in the depots.</source>
   <translation>Comienza la fase {phase}, con losetas nuevas en los depósitos.</translation>
  </message>
  <message>
   <source>Phase {phase}, round {round}</source>
   <translation>Fase {phase}, ronda {round}</translation>
  </message>
  <message>
   <source>Pick up the ship. The spaces where it can go light up, with the die that each one takes. Drop it on the blue 5.</source>
   <translation>Levanta el barco. Se iluminan las casillas donde puede ir, con el dado que gasta cada una. Suéltalo en el 5 azul.</translation>
  </message>
  <message>
   <source>Pick up, put down or press</source>
   <translation>Levantar, soltar o pulsar</translation>
  </message>
  <message>
   <source>Picks up a die, to take workers.</source>
   <translation>Levanta un dado para tomar trabajadores.</translation>
  </message>
  <message>
   <source>Picks up a stored tile, to place it. The arrows choose the space.</source>
   <translation>Levanta una loseta de tu reserva para colocarla. Las flechas eligen la casilla.</translation>
  </message>
  <message>
   <source>Picks up a tile from that depot, or after a ship its goods.</source>
   <translation>Levanta una loseta de ese depósito o, tras un barco, sus bienes.</translation>
  </message>
  <message>
   <source>Picks up a tile from the black depot.</source>
   <translation>Levanta una loseta del depósito negro.</translation>
  </message>
  <message>
   <source>Picks up goods, to sell them.</source>
   <translation>Levanta unos bienes para venderlos.</translation>
  </message>
  <message>
   <source>Pictures (*.png)</source>
   <translation>Imágenes (*.png)</translation>
  </message>
  <message>
   <source>Pink group</source>
   <translation>Grupo rosa</translation>
  </message>
  <message>
   <source>Pirates!</source>
   <translation>¡Piratas!</translation>
  </message>
  <message>
   <source>Place</source>
   <comment>in the finishing order</comment>
   <translation>Puesto</translation>
  </message>
  <message>
   <source>Place a stored tile, on any number</source>
   <translation>Coloca otra loseta, en cualquier número</translation>
  </message>
  <message>
   <source>Place the castle on the dark green 4.</source>
   <translation>Coloca el castillo en el 4 verde oscuro.</translation>
  </message>
  <message>
   <source>Place {place} of {seats}</source>
   <translation>Puesto {place} de {seats}</translation>
  </message>
  <message>
   <source>Place {tile} on {space}</source>
   <translation>Colocar {tile} en la {space}</translation>
  </message>
  <message>
   <source>Placed in phase {phase}, the mine will pay {silver} by the end of the game.</source>
   <translation>Colocada en la fase {phase}, la mina dará {silver} de aquí al final.</translation>
  </message>
  <message>
   <source>Placed in this phase, it pays {silver} in all.</source>
   <translation>Colocada en esta fase, da {silver} en total.</translation>
  </message>
  <message>
   <source>Places another of your stored tiles, on any number.</source>
   <translation>Coloca otra loseta de tu reserva, en cualquier número.</translation>
  </message>
  <message>
   <source>Placing {tile} brings {other} from the depots without a die.</source>
   <translation>Colocar {tile} permite llevarse {other} sin gastar dado.</translation>
  </message>
  <message numerus="yes">
   <source>Placing {tile} can wait, with {n} more rounds in the phase, but a rival could take {other}.</source>
   <translation>
    <numerusform>Colocar {tile} puede esperar, pues a la fase le queda una ronda; en cambio, un rival podría llevarse {other}.</numerusform>
    <numerusform>Colocar {tile} puede esperar, pues a la fase le quedan {n} rondas; en cambio, un rival podría llevarse {other}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Placing {tile} fills the last space of that colour, for a bonus of {points}.</source>
   <translation>Colocar {tile} completa ese color y gana una bonificación de {points}.</translation>
  </message>
  <message>
   <source>Placing {tile} finishes a region just in time: {points} now, 2 fewer next round.</source>
   <translation>Colocar {tile} completa un área justo a tiempo: {points} ahora, 2 menos la próxima ronda.</translation>
  </message>
  <message>
   <source>Placing {tile} finishes a region of {size}, for {points}.</source>
   <translation>Colocar {tile} completa un área de {size} y da {points}.</translation>
  </message>
  <message numerus="yes">
   <source>Placing {tile} later starts a herd, for {points}, in a pasture with room for {room} more. {n} tiles of that species are left.</source>
   <translation>
    <numerusform>Colocar {tile} después dará {points} e iniciará un rebaño, en un pasto con sitio para {room} más. Queda una loseta de esa especie.</numerusform>
    <numerusform>Colocar {tile} después dará {points} e iniciará un rebaño, en un pasto con sitio para {room} más. Quedan {n} losetas de esa especie.</numerusform>
   </translation>
  </message>
  <message>
   <source>Placing {tile} later will add {points} to what monastery {monastery} scores at the end.</source>
   <translation>Colocar {tile} después sumará {points} a lo que dará el monasterio {monastery} al final.</translation>
  </message>
  <message>
   <source>Placing {tile} later will score {points}.</source>
   <translation>Colocar {tile} después dará {points}.</translation>
  </message>
  <message>
   <source>Placing {tile} later with the herd of that species will score {points}.</source>
   <translation>Colocar {tile} después con el rebaño de su especie dará {points}.</translation>
  </message>
  <message>
   <source>Placing {tile} later would complete that colour, whose bonus of {points} is still there.</source>
   <translation>Colocar {tile} después completaría ese color, y su bonificación de {points} sigue libre.</translation>
  </message>
  <message>
   <source>Placing {tile} lets {other} go down too, without a die.</source>
   <translation>Colocar {tile} permite poner también {other}, sin gastar dado.</translation>
  </message>
  <message>
   <source>Placing {tile} scored {size} for the region’s size, and {phase} for the phase.</source>
   <translation>Colocar {tile} dio {size} por el tamaño del área y {phase} por la fase.</translation>
  </message>
  <message>
   <source>Placing {tile} scores the herd in that pasture again: {points} in all.</source>
   <translation>Colocar {tile} vuelve a puntuar el rebaño de ese pasto: {points} en total.</translation>
  </message>
  <message>
   <source>Placing {tile} scores {points} at once.</source>
   <translation>Colocar {tile} da {points} en el acto.</translation>
  </message>
  <message>
   <source>Placing {tile} sells {goods} without a die.</source>
   <translation>Colocar {tile} permite vender {goods} sin gastar dado.</translation>
  </message>
  <message>
   <source>Placing {tile} there opens a space for {other}, which had none in reach.</source>
   <translation>Colocar {tile} ahí abre una casilla para {other}; antes no había ninguna al alcance.</translation>
  </message>
  <message>
   <source>Placing {tile} there opens the way to {colour}, which had no space in reach.</source>
   <translation>Colocar {tile} ahí abre paso hacia {colour}, que no tenían ninguna casilla al alcance.</translation>
  </message>
  <message>
   <source>Plans his whole turn, by rules of thumb.</source>
   <translation>Planea todo su turno, a ojo de buen cubero.</translation>
  </message>
  <message>
   <source>Play</source>
   <translation>Jugar</translation>
  </message>
  <message>
   <source>Play a coached game</source>
   <translation>Jugar con entrenador</translation>
  </message>
  <message>
   <source>Play again</source>
   <translation>Repetir</translation>
  </message>
  <message>
   <source>Play here instead</source>
   <translation>Jugar aquí</translation>
  </message>
  <message>
   <source>Play it</source>
   <translation>Jugarla</translation>
  </message>
  <message>
   <source>Play it again</source>
   <translation>Repetirla</translation>
  </message>
  <message>
   <source>Play money (M)</source>
   <translation>De juguete (M)</translation>
  </message>
  <message>
   <source>Play now</source>
   <translation>Jugar ya</translation>
  </message>
  <message>
   <source>Play on</source>
   <translation>Seguir jugando</translation>
  </message>
  <message>
   <source>Play on alone</source>
   <translation>Seguir por mi cuenta</translation>
  </message>
  <message>
   <source>Play on from here</source>
   <translation>Seguir desde aquí</translation>
  </message>
  <message>
   <source>Play on our own streets</source>
   <translation>Jugar con nuestras calles</translation>
  </message>
  <message>
   <source>Play on with &amp;others…</source>
   <translation>Seguir con &amp;otras personas…</translation>
  </message>
  <message>
   <source>Play on without the host</source>
   <translation>Seguir sin el anfitrión</translation>
  </message>
  <message>
   <source>Play step 1</source>
   <translation>Jugar el paso 1</translation>
  </message>
  <message>
   <source>Play this turn</source>
   <translation>Jugar este turno</translation>
  </message>
  <message>
   <source>Play together</source>
   <translation>Jugar en compañía</translation>
  </message>
  <message>
   <source>Played</source>
   <translation>Partidas</translation>
  </message>
  <message>
   <source>Played by</source>
   <translation>Juega</translation>
  </message>
  <message>
   <source>Played with help, so not rated</source>
   <translation>Partida con ayuda: no cuenta para el nivel</translation>
  </message>
  <message>
   <source>Played: {played} · Won: {won}</source>
   <translation>Jugadas: {played} · Ganadas: {won}</translation>
  </message>
  <message>
   <source>Player</source>
   <translation>Jugador</translation>
  </message>
  <message>
   <source>Player aid</source>
   <translation>Hoja de ayuda</translation>
  </message>
  <message>
   <source>Player {seat}</source>
   <translation>Jugador {seat}</translation>
  </message>
  <message>
   <source>Players</source>
   <translation>Jugadores</translation>
  </message>
  <message numerus="yes">
   <source>Players: {n} away</source>
   <translation>
    <numerusform>Jugadores: {n} ausente</numerusform>
    <numerusform>Jugadores: {n} ausentes</numerusform>
   </translation>
  </message>
  <message>
   <source>Playing by keyboard</source>
   <translation>Jugar con el teclado</translation>
  </message>
  <message>
   <source>Plays a tile or goods that can go to only one place.</source>
   <translation>Juega una loseta o unos bienes que solo pueden ir a un sitio.</translation>
  </message>
  <message>
   <source>Plays any legal move at all, and has no idea why.</source>
   <translation>Hace cualquier jugada legal, sin saber por qué.</translation>
  </message>
  <message>
   <source>Plays to win, and sees your next turn coming.</source>
   <translation>Juega a ganar, y ve venir tu próximo turno.</translation>
  </message>
  <message>
   <source>Points a game</source>
   <translation>Puntos por partida</translation>
  </message>
  <message>
   <source>Points by source</source>
   <translation>Origen de los puntos</translation>
  </message>
  <message>
   <source>Points for this player at the start.</source>
   <translation>Puntos para este jugador al empezar.</translation>
  </message>
  <message>
   <source>Positions at your level, and the mistakes that your games’ reports find</source>
   <translation>Posiciones de tu nivel, y los errores que encuentran los informes de tus partidas</translation>
  </message>
  <message>
   <source>Possible moves</source>
   <translation>Jugadas posibles</translation>
  </message>
  <message>
   <source>Pot {change}</source>
   <translation>Bote {change}</translation>
  </message>
  <message>
   <source>Pot: {amount}</source>
   <translation>Bote: {amount}</translation>
  </message>
  <message>
   <source>Pounds (£)</source>
   <translation>Libras (£)</translation>
  </message>
  <message>
   <source>Practise</source>
   <translation>Practicar</translation>
  </message>
  <message>
   <source>Presets</source>
   <translation>Variantes</translation>
  </message>
  <message>
   <source>Press it again for the next one, and Enter to put it down.</source>
   <translation>Púlsala otra vez para cambiar de pieza, e Intro para soltarla.</translation>
  </message>
  <message>
   <source>Price</source>
   <translation>Precio</translation>
  </message>
  <message>
   <source>Printed price of the deeds: {amount}</source>
   <translation>Precio impreso: {amount}</translation>
  </message>
  <message>
   <source>Profile</source>
   <translation>Perfil</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>Progreso</translation>
  </message>
  <message>
   <source>Proof complete.</source>
   <translation>Queda demostrado.</translation>
  </message>
  <message>
   <source>Property</source>
   <translation>Bienes</translation>
  </message>
  <message>
   <source>Put a deed, a jail card or some cash on the mat.</source>
   <translation>Pon en el tapete una propiedad, dinero o una carta para salir de la cárcel.</translation>
  </message>
  <message>
   <source>Put aside · finish it by {day}</source>
   <translation>Aplazada · tienes hasta el {day}</translation>
  </message>
  <message>
   <source>Put debts off on a double</source>
   <translation>Aplazar deudas con dobles</translation>
  </message>
  <message>
   <source>Put the debt off</source>
   <translation>Aplazar la deuda</translation>
  </message>
  <message>
   <source>Put the piece back, or close what is open</source>
   <translation>Devolver la pieza o cerrar lo que esté abierto</translation>
  </message>
  <message>
   <source>Quick</source>
   <translation>Rápida</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>Salir</translation>
  </message>
  <message>
   <source>R&amp;eport</source>
   <translation>&amp;Informe</translation>
  </message>
  <message>
   <source>Race to the third house</source>
   <translation>A por la tercera casa</translation>
  </message>
  <message>
   <source>Races for bonus tiles</source>
   <translation>Carreras por bonificaciones</translation>
  </message>
  <message>
   <source>Railways and utilities</source>
   <translation>Estaciones y compañías</translation>
  </message>
  <message>
   <source>Rain is coming.</source>
   <translation>Se avecina lluvia.</translation>
  </message>
  <message>
   <source>Raise cash</source>
   <translation>Reunir dinero</translation>
  </message>
  <message>
   <source>Raise it this way</source>
   <translation>Reunirlo así</translation>
  </message>
  <message>
   <source>Raise the cash and buy</source>
   <translation>Reunir dinero y comprar</translation>
  </message>
  <message>
   <source>Random</source>
   <comment>level</comment>
   <translation>Al azar</translation>
  </message>
  <message>
   <source>Random bot</source>
   <translation>Bot aleatorio</translation>
  </message>
  <message>
   <source>Rating</source>
   <translation>Nivel</translation>
  </message>
  <message>
   <source>Rating: {rating}</source>
   <translation>Nivel: {rating}</translation>
  </message>
  <message>
   <source>Read anything on the table</source>
   <translation>Leer cualquier cosa de la mesa</translation>
  </message>
  <message>
   <source>Read the card, and follow the arrow.</source>
   <translation>Lee la tarjeta y sigue la flecha.</translation>
  </message>
  <message>
   <source>Read the card, and go on when you are ready.</source>
   <translation>Lee la tarjeta y sigue cuando quieras.</translation>
  </message>
  <message>
   <source>Reads your dice, knows your reply, and glances at the next round.</source>
   <translation>Lee tus dados, sabe tu respuesta y atisba la ronda siguiente.</translation>
  </message>
  <message>
   <source>Recap</source>
   <translation>Resumen</translation>
  </message>
  <message>
   <source>Reconnecting…</source>
   <translation>Reconectando…</translation>
  </message>
  <message>
   <source>Reconnecting… The game is safe, and goes on by itself when the line is back.</source>
   <translation>Reconectando… La partida está a salvo, y seguirá sola cuando vuelva la conexión.</translation>
  </message>
  <message>
   <source>Red group</source>
   <translation>Grupo rojo</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>Rehacer</translation>
  </message>
  <message>
   <source>Refuse</source>
   <translation>Rechazar</translation>
  </message>
  <message>
   <source>Refuse the offer</source>
   <translation>Rechazar la oferta</translation>
  </message>
  <message>
   <source>Region sizes</source>
   <translation>Tamaño de las áreas</translation>
  </message>
  <message>
   <source>Region {points}</source>
   <translation>Área {points}</translation>
  </message>
  <message>
   <source>Relaxed</source>
   <translation>Tranquila</translation>
  </message>
  <message>
   <source>Rematch</source>
   <translation>Revancha</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <source>Remove this player</source>
   <translation>Quitar este jugador</translation>
  </message>
  <message>
   <source>Remove this player?</source>
   <translation>¿Quitar a esta persona?</translation>
  </message>
  <message>
   <source>Remove {name}? The results stay.</source>
   <translation>¿Quitar a {name}? Sus resultados quedan.</translation>
  </message>
  <message>
   <source>Remove…</source>
   <translation>Quitar…</translation>
  </message>
  <message>
   <source>Rename</source>
   <translation>Renombrar</translation>
  </message>
  <message>
   <source>Rent</source>
   <translation>Alquiler</translation>
  </message>
  <message>
   <source>Rent by deed</source>
   <translation>Alquileres por propiedad</translation>
  </message>
  <message>
   <source>Rent for {square}, with {buildings}.</source>
   <translation>Alquiler de {square}, con {buildings}.</translation>
  </message>
  <message>
   <source>Rent for {square}.</source>
   <translation>Alquiler de {square}.</translation>
  </message>
  <message>
   <source>Rent from bare streets</source>
   <translation>Alquiler de solares</translation>
  </message>
  <message>
   <source>Rent from buildings</source>
   <translation>Alquiler de edificios</translation>
  </message>
  <message>
   <source>Rent must be claimed</source>
   <translation>Reclamar el alquiler</translation>
  </message>
  <message>
   <source>Rent still comes in while in jail: {square} charges {rent}.</source>
   <translation>En la cárcel se siguen cobrando alquileres: {rent} en {square}.</translation>
  </message>
  <message>
   <source>Rent {change}</source>
   <translation>Alquiler {change}</translation>
  </message>
  <message>
   <source>Rent!</source>
   <translation>¡Alquiler!</translation>
  </message>
  <message>
   <source>Rents are too low for the game to end, and this even deal gets it moving.</source>
   <translation>Con estos alquileres la partida no se acaba, y este trato equilibrado la desatasca.</translation>
  </message>
  <message>
   <source>Replay</source>
   <translation>Repetir</translation>
  </message>
  <message>
   <source>Replay. Esc stops it.</source>
   <translation>Repetición. Esc la detiene.</translation>
  </message>
  <message>
   <source>Report</source>
   <translation>Informe</translation>
  </message>
  <message>
   <source>Resign</source>
   <translation>Abandonar</translation>
  </message>
  <message>
   <source>Resign {name}’s game</source>
   <translation>Retirar a {name} de la partida</translation>
  </message>
  <message>
   <source>Result</source>
   <translation>Resultado</translation>
  </message>
  <message>
   <source>Result</source>
   <comment>filter</comment>
   <translation>Resultado</translation>
  </message>
  <message>
   <source>Reviewing…</source>
   <translation>Analizando…</translation>
  </message>
  <message>
   <source>Right on target.</source>
   <translation>En el blanco.</translation>
  </message>
  <message>
   <source>Right on time.</source>
   <translation>Puntual, como debe.</translation>
  </message>
  <message>
   <source>Right!</source>
   <translation>¡Correcto!</translation>
  </message>
  <message>
   <source>Rivals</source>
   <translation>Rivales</translation>
  </message>
  <message>
   <source>Robs whoever is winning, and spares the rest.</source>
   <translation>Roba a quien va ganando, y deja en paz al resto.</translation>
  </message>
  <message>
   <source>Rocket</source>
   <translation>Cohete</translation>
  </message>
  <message>
   <source>Roll again</source>
   <translation>Tirar otra vez</translation>
  </message>
  <message>
   <source>Roll and buy</source>
   <translation>Tirar y comprar</translation>
  </message>
  <message>
   <source>Roll for a double</source>
   <translation>Intentar dobles</translation>
  </message>
  <message>
   <source>Roll the dice</source>
   <translation>Tirar los dados</translation>
  </message>
  <message>
   <source>Room in storage</source>
   <translation>Sitio en la reserva</translation>
  </message>
  <message>
   <source>Rough seas…</source>
   <translation>Hay marejada…</translation>
  </message>
  <message>
   <source>Round</source>
   <translation>Ronda</translation>
  </message>
  <message>
   <source>Round and round!</source>
   <translation>¡Gira que gira!</translation>
  </message>
  <message>
   <source>Round limit</source>
   <translation>Límite de rondas</translation>
  </message>
  <message>
   <source>Round {round}</source>
   <translation>Ronda {round}</translation>
  </message>
  <message>
   <source>Round {round} of {limit}</source>
   <translation>Ronda {round} de {limit}</translation>
  </message>
  <message>
   <source>Round {round} of {rounds}</source>
   <translation>Ronda {round} de {rounds}</translation>
  </message>
  <message>
   <source>Round {round}: {order}.</source>
   <translation>Ronda {round}: {order}.</translation>
  </message>
  <message>
   <source>Rules</source>
   <translation>Reglas</translation>
  </message>
  <message>
   <source>Rules in &amp;force</source>
   <translation>Reglas en &amp;vigor</translation>
  </message>
  <message>
   <source>Rules in force</source>
   <translation>Reglas en vigor</translation>
  </message>
  <message>
   <source>SOBREMESA_NETWORK keeps this window to this computer.</source>
   <translation>SOBREMESA_NETWORK limita esta ventana a este ordenador.</translation>
  </message>
  <message>
   <source>Sailboat</source>
   <translation>Velero</translation>
  </message>
  <message>
   <source>Salary</source>
   <translation>Sueldo</translation>
  </message>
  <message>
   <source>Salary {change}</source>
   <translation>Sueldo {change}</translation>
  </message>
  <message>
   <source>Same dice, seats swapped</source>
   <translation>Mismos dados, otro asiento</translation>
  </message>
  <message>
   <source>Save &amp;as…</source>
   <translation>&amp;Guardar como…</translation>
  </message>
  <message>
   <source>Save as our preset</source>
   <translation>Guardar como variante</translation>
  </message>
  <message>
   <source>Save as…</source>
   <translation>Guardar como…</translation>
  </message>
  <message>
   <source>Save it somewhere else, such as a memory stick, and Continue will find it there.</source>
   <translation>Guárdala en otro sitio, como una memoria USB, y Continuar la encontrará allí.</translation>
  </message>
  <message>
   <source>Save it somewhere else, such as a memory stick, and open it from there next time.</source>
   <translation>Guárdala en otro sitio, como una memoria USB, y ábrela desde allí la próxima vez.</translation>
  </message>
  <message>
   <source>Save the table as a &amp;picture…</source>
   <translation>Guardar la &amp;mesa como imagen…</translation>
  </message>
  <message>
   <source>Save the table as a picture</source>
   <translation>Guardar la mesa como imagen</translation>
  </message>
  <message>
   <source>Save this game as</source>
   <translation>Guardar esta partida como</translation>
  </message>
  <message>
   <source>Say something</source>
   <translation>Di algo</translation>
  </message>
  <message>
   <source>Score</source>
   <translation>Puntuación</translation>
  </message>
  <message>
   <source>Score over time</source>
   <translation>Evolución de los puntos</translation>
  </message>
  <message>
   <source>Score {n} points for one animal tile.</source>
   <translation>Suma {n} puntos con una sola loseta de animales.</translation>
  </message>
  <message>
   <source>Score {n} points in one turn.</source>
   <translation>Suma {n} puntos en un turno.</translation>
  </message>
  <message>
   <source>Score {n} points.</source>
   <translation>Llega a {n} puntos.</translation>
  </message>
  <message>
   <source>Scores 4 points.</source>
   <translation>Da 4 puntos.</translation>
  </message>
  <message>
   <source>Scores its animals, and again all those of the same species in its pasture.</source>
   <translation>Puntúan sus animales, y otra vez todos los de la misma especie en su pasto.</translation>
  </message>
  <message>
   <source>Scoring</source>
   <translation>Puntuación</translation>
  </message>
  <message>
   <source>Search by name, level or month</source>
   <translation>Busca por nombre, nivel o mes</translation>
  </message>
  <message>
   <source>Search the rules</source>
   <translation>Buscar en las reglas</translation>
  </message>
  <message>
   <source>Search your games</source>
   <translation>Buscar en tus partidas</translation>
  </message>
  <message>
   <source>Seat</source>
   <translation>Asiento</translation>
  </message>
  <message>
   <source>Seat a bot</source>
   <translation>Poner un bot</translation>
  </message>
  <message>
   <source>Seat a bot…</source>
   <translation>Sentar a un bot…</translation>
  </message>
  <message>
   <source>Seats and links</source>
   <translation>Asientos y enlaces</translation>
  </message>
  <message>
   <source>Seats and links…</source>
   <translation>Asientos y enlaces…</translation>
  </message>
  <message>
   <source>See that move</source>
   <translation>Ver esa jugada</translation>
  </message>
  <message>
   <source>See the answer</source>
   <translation>Ver la solución</translation>
  </message>
  <message>
   <source>See the board</source>
   <translation>Ver el tablero</translation>
  </message>
  <message>
   <source>See the hint</source>
   <translation>Ver la pista</translation>
  </message>
  <message>
   <source>See the question</source>
   <translation>Ver la pregunta</translation>
  </message>
  <message>
   <source>See your result</source>
   <translation>Ver tu resultado</translation>
  </message>
  <message>
   <source>Self-made</source>
   <translation>Sin deber nada a nadie</translation>
  </message>
  <message>
   <source>Sell</source>
   <comment>goods</comment>
   <translation>Vender</translation>
  </message>
  <message>
   <source>Sell a hotel on {square} for {amount}</source>
   <translation>Vender un hotel de {square} por {amount}</translation>
  </message>
  <message>
   <source>Sell a house on {square} for {amount}</source>
   <translation>Vender una casa de {square} por {amount}</translation>
  </message>
  <message>
   <source>Sell down to {buildings} on each street</source>
   <translation>Vender hasta dejar {buildings} en cada calle</translation>
  </message>
  <message>
   <source>Sell evenly: another street of this group has more buildings.</source>
   <translation>Vende por igual: otra calle de este grupo tiene más edificios.</translation>
  </message>
  <message>
   <source>Sell first: that silver is needed to buy {tile}.</source>
   <translation>Primero la venta: esa plata hace falta para comprar {tile}.</translation>
  </message>
  <message>
   <source>Sell goods</source>
   <translation>Vender bienes</translation>
  </message>
  <message>
   <source>Sell one kind of goods, without a die</source>
   <translation>Vende un tipo de bienes, sin dado</translation>
  </message>
  <message>
   <source>Sell {change}</source>
   <translation>Vender {change}</translation>
  </message>
  <message>
   <source>Sell {count} buildings on {groups} for {amount}</source>
   <translation>Vender {count} edificios de {groups} por {amount}</translation>
  </message>
  <message>
   <source>Sell {goods}</source>
   <translation>Vender {goods}</translation>
  </message>
  <message>
   <source>Sell {n} goods at once.</source>
   <translation>Vende {n} mercancías de una vez.</translation>
  </message>
  <message>
   <source>Selling {goods} frees one of the three goods spaces for the stored ship’s load.</source>
   <translation>Vender {goods} libera uno de los tres huecos de bienes para la carga del barco de la reserva.</translation>
  </message>
  <message>
   <source>Selling {goods} scores {points} and pays {silver}.</source>
   <translation>Vender {goods} da {points} y {silver}.</translation>
  </message>
  <message>
   <source>Sells one kind of your goods, without a die.</source>
   <translation>Vende un tipo de tus bienes, sin dado.</translation>
  </message>
  <message>
   <source>Sells with a {number}, for {points}.</source>
   <translation>Se vende con un {number}, por {points}.</translation>
  </message>
  <message>
   <source>Send</source>
   <translation>Enviar</translation>
  </message>
  <message>
   <source>Sending: {text}</source>
   <translation>Enviando: {text}</translation>
  </message>
  <message>
   <source>Set up a game with an open seat for each guest. It needs no account.</source>
   <translation>Prepara una partida con un asiento libre por invitado. No hace falta cuenta.</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>Ajustes</translation>
  </message>
  <message>
   <source>She has fetched workers, so next round she may well place it. Play this turn as you like, but win the castles’ bonus. A castle gives an extra move with any number, and every building does something too.</source>
   <translation>Ha tomado trabajadores, así que quizá lo coloque en la próxima ronda. Juega este turno como quieras, pero gana la bonificación de los castillos. Un castillo da otra jugada con cualquier número, y cada edificio hace algo.</translation>
  </message>
  <message>
   <source>She sold everything, and leads. Yellow monasteries work once they are placed: some bend a rule for you, and others score at the end. Rest the pointer on those in the depots, and find the turn that wins.</source>
   <translation>Lo ha vendido todo y va ganando. Los monasterios, amarillos, funcionan una vez colocados: unos cambian una regla a tu favor y otros puntúan al final. Deja el puntero sobre los de los depósitos y busca el turno que gana.</translation>
  </message>
  <message>
   <source>She took a mine and placed it. That was a round, and everybody has rolled again. The white die is nobody’s move: each round it sends one goods tile to the depot of its number, this time depot 4.</source>
   <translation>Ha tomado una mina y la ha colocado. Eso ha sido una ronda, y todos han vuelto a tirar. El dado blanco no es de nadie: cada ronda envía un bien al depósito de su número, esta vez al 4.</translation>
  </message>
  <message>
   <source>Shift and arrow keys</source>
   <translation>Mayús y flechas</translation>
  </message>
  <message>
   <source>Ship</source>
   <translation>Barco</translation>
  </message>
  <message>
   <source>Ships</source>
   <translation>Barcos</translation>
  </message>
  <message>
   <source>Ships bring goods from the depots. There is room for three kinds.</source>
   <translation>Los barcos traen bienes de los depósitos. Caben tres tipos.</translation>
  </message>
  <message>
   <source>Ships first, so as to be first in turn.</source>
   <translation>Primero los barcos, para ser el primero en jugar.</translation>
  </message>
  <message>
   <source>Short</source>
   <comment>not as good</comment>
   <translation>Peor</translation>
  </message>
  <message>
   <source>Short of {name}</source>
   <translation>Por detrás de {name}</translation>
  </message>
  <message>
   <source>Shorter jail after a double</source>
   <translation>Menos cárcel tras dobles</translation>
  </message>
  <message>
   <source>Show all</source>
   <translation>Ver todo</translation>
  </message>
  <message>
   <source>Show earlier moves</source>
   <translation>Ver jugadas anteriores</translation>
  </message>
  <message>
   <source>Show me</source>
   <translation>Enséñame</translation>
  </message>
  <message>
   <source>Silver</source>
   <translation>Plata</translation>
  </message>
  <message>
   <source>Silver and purchases</source>
   <translation>Plata y compras</translation>
  </message>
  <message>
   <source>Silver is a third die</source>
   <translation>La plata es un tercer dado</translation>
  </message>
  <message>
   <source>Silver left</source>
   <translation>Plata sobrante</translation>
  </message>
  <message>
   <source>Since you last played</source>
   <translation>Desde que jugaste</translation>
  </message>
  <message>
   <source>Since {name} last played</source>
   <translation>Desde que jugó {name}</translation>
  </message>
  <message>
   <source>Skip</source>
   <translation>Omitir</translation>
  </message>
  <message>
   <source>Skip the effect</source>
   <translation>Renunciar al efecto</translation>
  </message>
  <message>
   <source>Skip to the result</source>
   <translation>Saltar al resultado</translation>
  </message>
  <message>
   <source>Slip</source>
   <translation>Desliz</translation>
  </message>
  <message>
   <source>So far it would add nothing at the end.</source>
   <translation>De momento no sumaría nada al final.</translation>
  </message>
  <message>
   <source>So far: {points}.</source>
   <translation>De momento: {points}.</translation>
  </message>
  <message>
   <source>Sobremesa games</source>
   <translation>Partidas de Sobremesa</translation>
  </message>
  <message>
   <source>Sobremesa keeps its own copies in that folder. Choose another.</source>
   <translation>Sobremesa guarda sus propias copias en esa carpeta. Elige otra.</translation>
  </message>
  <message>
   <source>Sobremesa {version} is free software under the MIT licence, built with Qt (LGPL). The games’ names belong to their publishers, who have no part in it.</source>
   <translation>Sobremesa {version} es software libre con licencia MIT, hecho con Qt (LGPL). Los nombres de los juegos pertenecen a sus editoriales, que no tienen relación con este programa.</translation>
  </message>
  <message>
   <source>Sold so far: {goods}.</source>
   <translation>Vendido hasta ahora: {goods}.</translation>
  </message>
  <message>
   <source>Sold!</source>
   <translation>¡Vendido!</translation>
  </message>
  <message>
   <source>Sold: {n}</source>
   <translation>Vendidos: {n}</translation>
  </message>
  <message>
   <source>Solid work, that.</source>
   <translation>Buena obra, esa.</translation>
  </message>
  <message>
   <source>Somebody else’s name</source>
   <translation>Nombre de otra persona</translation>
  </message>
  <message>
   <source>Something went wrong inside Sobremesa. Your game is safe. To report it, send the log “{file}”.</source>
   <translation>Algo ha fallado en Sobremesa. Tu partida está a salvo. Para informar del fallo, envía el registro «{file}».</translation>
  </message>
  <message>
   <source>Somewhat, but the choices cost more.</source>
   <translation>Algo, pero las decisiones costaron más.</translation>
  </message>
  <message>
   <source>Sound</source>
   <translation>Sonido</translation>
  </message>
  <message>
   <source>Sour grapes.</source>
   <translation>Están verdes.</translation>
  </message>
  <message>
   <source>Space bar</source>
   <translation>Barra espaciadora</translation>
  </message>
  <message>
   <source>Space for a building</source>
   <translation>Casilla de edificio</translation>
  </message>
  <message>
   <source>Space for a castle</source>
   <translation>Casilla de castillo</translation>
  </message>
  <message>
   <source>Space for a mine</source>
   <translation>Casilla de mina</translation>
  </message>
  <message>
   <source>Space for a monastery</source>
   <translation>Casilla de monasterio</translation>
  </message>
  <message>
   <source>Space for a ship</source>
   <translation>Casilla de barco</translation>
  </message>
  <message>
   <source>Space for animals</source>
   <translation>Casilla de animales</translation>
  </message>
  <message>
   <source>Spectators see the game and the chat, and can change nothing.</source>
   <translation>El público ve la partida y el chat, y no puede cambiar nada.</translation>
  </message>
  <message>
   <source>Speed</source>
   <translation>Velocidad</translation>
  </message>
  <message>
   <source>Speed die</source>
   <translation>Dado rápido</translation>
  </message>
  <message>
   <source>Spends workers just to turn her dice, and is scared of animals.</source>
   <translation>Gasta trabajadores solo por girar los dados, y teme a los animales.</translation>
  </message>
  <message>
   <source>Splendid.</source>
   <translation>Espléndido.</translation>
  </message>
  <message>
   <source>Spreadsheets (*.csv)</source>
   <translation>Hojas de cálculo (*.csv)</translation>
  </message>
  <message>
   <source>Stand-in</source>
   <translation>Suplente</translation>
  </message>
  <message>
   <source>Standard</source>
   <translation>Estándar</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>Empezar</translation>
  </message>
  <message>
   <source>Start again</source>
   <translation>Empezar de nuevo</translation>
  </message>
  <message>
   <source>Start and finish</source>
   <translation>Principio y final</translation>
  </message>
  <message>
   <source>Start the game</source>
   <translation>Empezar la partida</translation>
  </message>
  <message>
   <source>Starting cash</source>
   <translation>Dinero inicial</translation>
  </message>
  <message>
   <source>Stations</source>
   <translation>Estaciones</translation>
  </message>
  <message>
   <source>Statistics</source>
   <translation>Estadísticas</translation>
  </message>
  <message>
   <source>Statistics of this game</source>
   <translation>Estadísticas de esta partida</translation>
  </message>
  <message>
   <source>Stay</source>
   <translation>Quedarme</translation>
  </message>
  <message>
   <source>Stay here</source>
   <translation>Quedarme aquí</translation>
  </message>
  <message>
   <source>Steady does it.</source>
   <translation>Sin prisa y sin pausa.</translation>
  </message>
  <message>
   <source>Steep utilities</source>
   <translation>Servicios caros</translation>
  </message>
  <message>
   <source>Stefan Feld’s classic: turn two dice a round into the finest duchy on the Loire.</source>
   <translation>El clásico de Stefan Feld: con dos dados por ronda, levanta el mejor ducado del Loira.</translation>
  </message>
  <message>
   <source>Still a little short. The bank buys houses back at half price: drag one onto it, or click “Raise it this way”.</source>
   <translation>Aún falta un poco. La banca te compra las casas a mitad de precio: arrastra una hasta ella o haz clic en «Reunirlo así».</translation>
  </message>
  <message>
   <source>Still trying…</source>
   <translation>Seguimos intentándolo…</translation>
  </message>
  <message>
   <source>Stitch by stitch.</source>
   <translation>Puntada a puntada.</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>Parar</translation>
  </message>
  <message>
   <source>Stop hosting it</source>
   <translation>Dejar de alojarla</translation>
  </message>
  <message>
   <source>Stop the bots at the next chance to build or trade</source>
   <translation>Detiene a los bots en cuanto se pueda construir o negociar</translation>
  </message>
  <message>
   <source>Stop watching</source>
   <translation>Dejar de mirar</translation>
  </message>
  <message>
   <source>Stops a costly move before it is played. The game then counts as assisted.</source>
   <translation>Frena una mala jugada, y la partida cuenta como jugada con ayuda.</translation>
  </message>
  <message>
   <source>Storage</source>
   <translation>Reserva</translation>
  </message>
  <message>
   <source>Straight to jail</source>
   <translation>Directamente a la cárcel</translation>
  </message>
  <message>
   <source>Straight to jail, with no salary on the way.</source>
   <translation>Directamente a la cárcel, sin cobrar el sueldo por el camino.</translation>
  </message>
  <message>
   <source>Strict undo</source>
   <translation>Deshacer con límite</translation>
  </message>
  <message>
   <source>Strong</source>
   <comment>grade</comment>
   <translation>Fuerte</translation>
  </message>
  <message>
   <source>Swings</source>
   <translation>Vuelcos</translation>
  </message>
  <message>
   <source>Ta-da!</source>
   <translation>¡Tachán!</translation>
  </message>
  <message>
   <source>Tab</source>
   <translation>Tabulador</translation>
  </message>
  <message>
   <source>Tables nearby</source>
   <translation>Mesas cercanas</translation>
  </message>
  <message>
   <source>Take a building from a numbered depot</source>
   <translation>Toma un edificio de un depósito numerado</translation>
  </message>
  <message>
   <source>Take a mine, monastery or castle</source>
   <translation>Toma una mina, monasterio o castillo</translation>
  </message>
  <message>
   <source>Take a seat</source>
   <translation>Sentarse</translation>
  </message>
  <message>
   <source>Take a ship or animals</source>
   <translation>Toma un barco o animales</translation>
  </message>
  <message>
   <source>Take an extra action, with any number</source>
   <translation>Haz otra acción, con cualquier número</translation>
  </message>
  <message>
   <source>Take for free</source>
   <translation>Tomar gratis</translation>
  </message>
  <message>
   <source>Take it back</source>
   <translation>Retirar jugada</translation>
  </message>
  <message>
   <source>Take my seat back</source>
   <translation>Recuperar mi asiento</translation>
  </message>
  <message>
   <source>Take the win</source>
   <translation>Aceptar la victoria</translation>
  </message>
  <message>
   <source>Take them in any order. From the third on, you choose the move and the coach judges it.</source>
   <translation>Sigue el orden que quieras. Desde el tercero, tú eliges la jugada y el entrenador la juzga.</translation>
  </message>
  <message>
   <source>Take what they need</source>
   <translation>Quítale lo que necesita</translation>
  </message>
  <message>
   <source>Take workers</source>
   <translation>Tomar trabajadores</translation>
  </message>
  <message>
   <source>Take workers first: the silver from monastery 13 is needed to buy {tile}.</source>
   <translation>Primero los trabajadores: la plata del monasterio 13 hace falta para comprar {tile}.</translation>
  </message>
  <message>
   <source>Take workers first: they are needed to turn the die that places {tile}.</source>
   <translation>Primero los trabajadores: hacen falta para ajustar el dado que coloca {tile}.</translation>
  </message>
  <message>
   <source>Take workers first: they are needed to turn the die that takes {tile}.</source>
   <translation>Primero los trabajadores: hacen falta para ajustar el dado que toma {tile}.</translation>
  </message>
  <message>
   <source>Take {cost}</source>
   <translation>Tomar {cost}</translation>
  </message>
  <message>
   <source>Take {tile} from depot {depot}</source>
   <translation>Tomar {tile} del depósito {depot}</translation>
  </message>
  <message>
   <source>Takes a building from any numbered depot.</source>
   <translation>Toma un edificio de cualquier depósito numerado.</translation>
  </message>
  <message>
   <source>Takes a mine, monastery or castle from any numbered depot.</source>
   <translation>Toma una mina, un monasterio o un castillo de cualquier depósito numerado.</translation>
  </message>
  <message>
   <source>Takes a ship or animals from any numbered depot.</source>
   <translation>Toma un barco o animales de cualquier depósito numerado.</translation>
  </message>
  <message>
   <source>Takes the mines early, and shops with the silver.</source>
   <translation>Se hace pronto con las minas, y compra con la plata.</translation>
  </message>
  <message>
   <source>Takes whatever scores right now.</source>
   <translation>Elige lo que puntúa ahora mismo.</translation>
  </message>
  <message>
   <source>Taking {tile} can wait a round: no rival moves in between.</source>
   <translation>Llevarse {tile} puede esperar una ronda: ningún rival juega entre medias.</translation>
  </message>
  <message>
   <source>Taking {tile} leaves no tile of that colour in the depots for the rest of phase {phase}.</source>
   <translation>Tras llevarse {tile}, no habrá más losetas de ese color en lo que queda de la fase {phase}.</translation>
  </message>
  <message>
   <source>Tax {change}</source>
   <translation>Impuesto {change}</translation>
  </message>
  <message>
   <source>Taxes and fines pile up for whoever lands on Free Parking.</source>
   <translation>Los impuestos y las multas se acumulan para quien caiga en el Aparcamiento gratuito.</translation>
  </message>
  <message>
   <source>Teapot</source>
   <translation>Tetera</translation>
  </message>
  <message>
   <source>Text size</source>
   <translation>Tamaño del texto</translation>
  </message>
  <message>
   <source>That came too fast. Try again in a moment.</source>
   <translation>Demasiado rápido. Prueba de nuevo en un momento.</translation>
  </message>
  <message>
   <source>That cannot be done now.</source>
   <translation>Eso no se puede hacer ahora.</translation>
  </message>
  <message>
   <source>That cannot go there. Drop it on a place that lights up.</source>
   <translation>Ahí no puede ir. Suéltalo en un sitio iluminado.</translation>
  </message>
  <message>
   <source>That castle made 17 points: 6 for a region of three, 6 for phase C and 5 for the bonus. Good turns are chains. Mind one limit: a beige region is a town, and holds only one building of each kind.</source>
   <translation>Ese castillo ha dado 17 puntos: 6 por un área de tres, 6 por la fase C y 5 de bonificación. Los buenos turnos son cadenas. Ojo con un límite: un área beis es una ciudad, y solo admite un edificio de cada tipo.</translation>
  </message>
  <message>
   <source>That code comes from a newer version of Sobremesa.</source>
   <translation>Ese código es de una versión más reciente de Sobremesa.</translation>
  </message>
  <message>
   <source>That code is too short. Check that none of it was left out.</source>
   <translation>Ese código es demasiado corto. Comprueba que no falte nada.</translation>
  </message>
  <message>
   <source>That computer has no open table. Its host must be in the lobby.</source>
   <translation>Ese ordenador no tiene ninguna mesa abierta. El anfitrión debe estar en la sala de espera.</translation>
  </message>
  <message>
   <source>That computer has several tables. Choose one from the list.</source>
   <translation>Ese ordenador tiene varias mesas. Elige una de la lista.</translation>
  </message>
  <message>
   <source>That corner sends you straight to jail, and so do two of the cards. You collect no salary on the way, and do not roll again. End your turn.</source>
   <translation>Esa esquina te manda derecho a la cárcel, igual que dos de las cartas. No cobras por el camino ni vuelves a tirar. Termina tu turno.</translation>
  </message>
  <message>
   <source>That cost four times your roll. It was a double, so you roll again. A third double in one turn would send you to jail.</source>
   <translation>Te ha costado cuatro veces tu tirada. Han sido dobles, así que vuelves a tirar. Tres dobles en un mismo turno te mandarían a la cárcel.</translation>
  </message>
  <message>
   <source>That deed is mortgaged.</source>
   <translation>Esa propiedad está hipotecada.</translation>
  </message>
  <message>
   <source>That deed is not mortgaged.</source>
   <translation>Esa propiedad no está hipotecada.</translation>
  </message>
  <message>
   <source>That depot has no tiles left.</source>
   <translation>En ese depósito no quedan losetas.</translation>
  </message>
  <message>
   <source>That game is open in another window, so this is a copy.</source>
   <translation>Esa partida está abierta en otra ventana, así que esta es una copia.</translation>
  </message>
  <message>
   <source>That game is open in another window.</source>
   <translation>Esa partida está abierta en otra ventana.</translation>
  </message>
  <message>
   <source>That gives up about {amount}.</source>
   <translation>Así pierdes unos {amount}.</translation>
  </message>
  <message>
   <source>That gives up {amount} in chances of winning.</source>
   <translation>Así pierdes un {amount} de probabilidad de ganar.</translation>
  </message>
  <message>
   <source>That helps you more than it helps me.</source>
   <translation>Eso te ayuda más a ti que a mí.</translation>
  </message>
  <message>
   <source>That host can be joined only with a link. Ask for one.</source>
   <translation>Con ese anfitrión solo se puede entrar con un enlace. Pídeselo.</translation>
  </message>
  <message>
   <source>That is for {name} to do.</source>
   <translation>Eso le toca a {name}.</translation>
  </message>
  <message>
   <source>That is neither a code of 8 characters nor a Sobremesa link.</source>
   <translation>Eso no es ni un código de 8 caracteres ni un enlace de Sobremesa.</translation>
  </message>
  <message>
   <source>That is not enough for what you ask.</source>
   <translation>Es poco para lo que pides.</translation>
  </message>
  <message>
   <source>That is the coach’s way. Yours is about as good.</source>
   <translation>Así juega el entrenador. Lo tuyo es casi igual de bueno.</translation>
  </message>
  <message>
   <source>That is the deal of a day that has not come yet. Is this computer’s date right?</source>
   <translation>Es la partida de un día que aún no ha llegado. ¿Está bien la fecha de este ordenador?</translation>
  </message>
  <message>
   <source>That is the idea, but there is a better way to play it.</source>
   <translation>Esa es la idea, pero hay una forma mejor de jugarla.</translation>
  </message>
  <message>
   <source>That is the whole path. The puzzles, and the report on each game, go on from here.</source>
   <translation>Has hecho todo el camino. A partir de aquí te esperan los problemas y el informe de cada partida.</translation>
  </message>
  <message>
   <source>That is too large to send.</source>
   <translation>Eso es demasiado grande para enviarlo.</translation>
  </message>
  <message>
   <source>That is what stands there now.</source>
   <translation>Es lo que ya hay construido.</translation>
  </message>
  <message>
   <source>That leaves {group} one street short: {square}, which is still for sale.</source>
   <translation>Para completar {group} solo falta {square}, que sigue en venta.</translation>
  </message>
  <message>
   <source>That leaves {group} one street short: {square}, which {holder} has.</source>
   <translation>Para completar {group} solo falta {square}, que es de {holder}.</translation>
  </message>
  <message>
   <source>That link gives no right to do that.</source>
   <translation>Ese enlace no da permiso para eso.</translation>
  </message>
  <message>
   <source>That link is a server’s, not a table’s. To host on it, paste it in a new game with an open seat.</source>
   <translation>Ese enlace es de un servidor, no de una mesa. Para usarlo, pégalo en una partida nueva con un asiento libre.</translation>
  </message>
  <message>
   <source>That link no longer works: its table or its seat is gone. Ask for a new one.</source>
   <translation>Ese enlace ya no sirve: su mesa o su asiento ya no existen. Pide uno nuevo.</translation>
  </message>
  <message>
   <source>That makes {has} instead of {had}, to turn the next dice with.</source>
   <translation>Así hay {has} en vez de {had}, para ajustar los próximos dados.</translation>
  </message>
  <message>
   <source>That needs a street, not a station or a utility.</source>
   <translation>Para eso hace falta una calle, no una estación ni un servicio público.</translation>
  </message>
  <message>
   <source>That player has asked for no more offers.</source>
   <translation>Ese jugador ha pedido que no le hagan más ofertas.</translation>
  </message>
  <message>
   <source>That player is back.</source>
   <translation>Ese jugador ha vuelto.</translation>
  </message>
  <message>
   <source>That price is above the limit.</source>
   <translation>Ese precio supera el límite.</translation>
  </message>
  <message>
   <source>That question is no longer open.</source>
   <translation>Esa pregunta ya no está pendiente.</translation>
  </message>
  <message>
   <source>That seat has just been taken.</source>
   <translation>Ese asiento se acaba de ocupar.</translation>
  </message>
  <message>
   <source>That seat is not yours.</source>
   <translation>Ese asiento no es tuyo.</translation>
  </message>
  <message>
   <source>That settles nothing</source>
   <translation>Eso no decide nada</translation>
  </message>
  <message>
   <source>That slot stays empty until the next phase.</source>
   <translation>Ese hueco seguirá vacío hasta la próxima fase.</translation>
  </message>
  <message>
   <source>That space is taken, and placed tiles never move.</source>
   <translation>Esa casilla está ocupada, y las losetas colocadas no se mueven.</translation>
  </message>
  <message>
   <source>That stings.</source>
   <translation>Eso escuece.</translation>
  </message>
  <message>
   <source>That street has four houses: it takes a hotel next.</source>
   <translation>Esa calle tiene cuatro casas: ahora le toca un hotel.</translation>
  </message>
  <message>
   <source>That street is promised as the price of a forced sale.</source>
   <translation>Esa calle está comprometida como pago de una venta forzosa.</translation>
  </message>
  <message>
   <source>That street needs another kind of building than the one you won.</source>
   <translation>Esa calle necesita un edificio distinto del que has ganado.</translation>
  </message>
  <message>
   <source>That table is full.</source>
   <translation>Esa mesa está completa.</translation>
  </message>
  <message>
   <source>That takes {workers}, and you have {held}. Drop a die on your workers to get more.</source>
   <translation>Eso cuesta {workers}, y tienes {held}. Suelta un dado en tus trabajadores para conseguir más.</translation>
  </message>
  <message>
   <source>That tile is not in your storage.</source>
   <translation>Esa loseta no está en tu reserva.</translation>
  </message>
  <message>
   <source>That was the last round.</source>
   <translation>Era la última ronda.</translation>
  </message>
  <message>
   <source>That was the third double in a row.</source>
   <translation>Eran los terceros dobles seguidos.</translation>
  </message>
  <message>
   <source>That would complete your group. It will cost you more.</source>
   <translation>Con eso completarías tu grupo. Te costará más.</translation>
  </message>
  <message>
   <source>That would leave me short of cash.</source>
   <translation>Me quedaría con muy poco dinero.</translation>
  </message>
  <message>
   <source>The 11 points will wait all phase. A tile that pays in every phase will not: your rival has a 5 too.</source>
   <translation>Los 11 puntos te esperan toda la fase. Una loseta que paga en cada fase, no: tu rival también tiene un 5.</translation>
  </message>
  <message>
   <source>The 2011 rules, with everyone on duchy 1.</source>
   <translation>Las reglas de 2011, todos con el ducado 1.</translation>
  </message>
  <message>
   <source>The Castles of Burgundy</source>
   <translation>Los Castillos de Borgoña</translation>
  </message>
  <message>
   <source>The aim is to be the last player who is not bankrupt. You move round the board by the dice. Click them to roll.</source>
   <translation>Gana el último que quede sin quebrar. Los dados te llevan por el tablero: haz clic en ellos para tirar.</translation>
  </message>
  <message>
   <source>The alternative</source>
   <translation>La otra jugada</translation>
  </message>
  <message>
   <source>The answer</source>
   <translation>La solución</translation>
  </message>
  <message>
   <source>The bank</source>
   <translation>La banca</translation>
  </message>
  <message>
   <source>The bank asks {amount}</source>
   <translation>La banca pide {amount}</translation>
  </message>
  <message>
   <source>The bank brings the silver up to {total}, enough for a purchase.</source>
   <translation>Con el banco, la plata sube a {total}: alcanza para una compra.</translation>
  </message>
  <message>
   <source>The bank comes first: its silver is needed to buy {tile}.</source>
   <translation>Primero el banco: su plata hace falta para comprar {tile}.</translation>
  </message>
  <message>
   <source>The bank has houses enough, so sell one building at a time.</source>
   <translation>La banca tiene casas de sobra, así que vende los edificios de uno en uno.</translation>
  </message>
  <message>
   <source>The bank has no hotels left.</source>
   <translation>A la banca no le quedan hoteles.</translation>
  </message>
  <message>
   <source>The bank has no houses left.</source>
   <translation>A la banca no le quedan casas.</translation>
  </message>
  <message>
   <source>The bank has run out of houses.</source>
   <translation>A la banca no le quedan casas.</translation>
  </message>
  <message>
   <source>The bank is short of houses. Sell every street down to:</source>
   <translation>A la banca le faltan casas. Vende hasta dejar en cada calle:</translation>
  </message>
  <message>
   <source>The bank lacks the four houses that would replace a hotel.</source>
   <translation>La banca no tiene las cuatro casas que sustituirían a un hotel.</translation>
  </message>
  <message>
   <source>The bank lacks the houses to replace a hotel. Sell the group down instead.</source>
   <translation>A la banca le faltan casas para sustituir un hotel. Vende en todo el grupo a la vez.</translation>
  </message>
  <message>
   <source>The bank lends {loan} on it, which would cover this bid.</source>
   <translation>Su hipoteca da {loan}, que ya cubrirían esta puja.</translation>
  </message>
  <message>
   <source>The bank never runs out, and streets grow past a hotel, at double price.</source>
   <translation>Nunca se agotan, y se puede construir más allá del hotel, al doble de precio.</translation>
  </message>
  <message>
   <source>The bank takes everything.</source>
   <translation>La banca se lo queda todo.</translation>
  </message>
  <message>
   <source>The bank takes {estate}.</source>
   <translation>La banca se queda con {estate}.</translation>
  </message>
  <message>
   <source>The bank will pay 2 silver, the price of a tile in the black depot.</source>
   <translation>El banco dará 2 de plata, lo que cuesta una loseta del depósito negro.</translation>
  </message>
  <message>
   <source>The bank writes off {amount} that it lent {name}.</source>
   <translation>La banca da por perdido su préstamo de {amount} a {name}.</translation>
  </message>
  <message>
   <source>The best deed</source>
   <translation>La mejor propiedad</translation>
  </message>
  <message>
   <source>The best region</source>
   <translation>La mejor área</translation>
  </message>
  <message>
   <source>The best street</source>
   <translation>La mejor calle</translation>
  </message>
  <message>
   <source>The boarding house takes the workers up to {workers}.</source>
   <translation>Con la casa de huéspedes, los trabajadores suben a {workers}.</translation>
  </message>
  <message>
   <source>The bonus pays 5 to the first and 2 to the second, so the race is worth 6. The chickens can wait.</source>
   <translation>La bonificación da 5 al primero y 2 al segundo, así que la carrera vale 6. Las gallinas pueden esperar.</translation>
  </message>
  <message>
   <source>The bot “{bot}” is not available here, so a medium bot plays its seat.</source>
   <translation>El bot «{bot}» no está disponible aquí, así que ocupa su asiento un bot medio.</translation>
  </message>
  <message>
   <source>The bots are on hold, for half a minute at most.</source>
   <translation>Los bots están en pausa, medio minuto como mucho.</translation>
  </message>
  <message>
   <source>The bots are seated.</source>
   <translation>Los bots están en su sitio.</translation>
  </message>
  <message>
   <source>The bots are waiting. Do what you need, then continue.</source>
   <translation>Los bots esperan. Haz lo que necesites y continúa.</translation>
  </message>
  <message>
   <source>The bots’ decisions: {done} of {count}</source>
   <translation>Decisiones de los bots: {done} de {count}</translation>
  </message>
  <message>
   <source>The brass button: roll, end the turn, go on</source>
   <translation>El botón dorado: tirar, terminar el turno, seguir</translation>
  </message>
  <message>
   <source>The buildings in that colour group must be sold first.</source>
   <translation>Antes hay que vender los edificios de ese grupo de color.</translation>
  </message>
  <message>
   <source>The bus goes only as far as one white die, or as both together.</source>
   <translation>El autobús solo avanza lo que marque un dado blanco, o los dos juntos.</translation>
  </message>
  <message>
   <source>The bus moves by either white die, or by both.</source>
   <translation>El autobús avanza lo que marque un dado blanco, o los dos.</translation>
  </message>
  <message>
   <source>The busiest squares</source>
   <translation>Las casillas más visitadas</translation>
  </message>
  <message>
   <source>The buyer would have enough left for nine houses, and one visit would cost you more than you were paid. Give a group only for a group.</source>
   <translation>Al comprador le quedaría para nueve casas, y una sola visita te costaría más de lo que te paga. Da un grupo solo a cambio de otro.</translation>
  </message>
  <message>
   <source>The cash is better kept for houses on {group}, at {price} each.</source>
   <translation>Es mejor guardar el dinero para poner casas en {group}, a {price} cada una.</translation>
  </message>
  <message>
   <source>The castle’s extra action</source>
   <translation>La acción extra del castillo</translation>
  </message>
  <message>
   <source>The castle’s extra move can have any number. Put the church on the beige 5.</source>
   <translation>La jugada extra del castillo vale con cualquier número. Pon la iglesia en el 5 beis.</translation>
  </message>
  <message>
   <source>The coach could not answer ({cause}).</source>
   <translation>El entrenador no ha podido responder ({cause}).</translation>
  </message>
  <message>
   <source>The coach could not finish.</source>
   <translation>El entrenador no pudo terminar.</translation>
  </message>
  <message>
   <source>The coach is still at work.</source>
   <translation>El entrenador sigue trabajando.</translation>
  </message>
  <message>
   <source>The coach is thinking…</source>
   <translation>El entrenador está pensando…</translation>
  </message>
  <message>
   <source>The coach would have changed nothing.</source>
   <translation>El entrenador no habría cambiado nada.</translation>
  </message>
  <message>
   <source>The coach would make this offer</source>
   <translation>Oferta aconsejada</translation>
  </message>
  <message>
   <source>The connection is too slow for the host.</source>
   <translation>La conexión es demasiado lenta para el anfitrión.</translation>
  </message>
  <message>
   <source>The connection to the host was lost.</source>
   <translation>Se ha perdido la conexión con el anfitrión.</translation>
  </message>
  <message>
   <source>The copy has every move so far, and dice of its own from here on.</source>
   <translation>La copia tiene todas las jugadas hasta ahora, y sus propios dados a partir de aquí.</translation>
  </message>
  <message>
   <source>The debt is paid with no building sold, so {square} still charges {rent}.</source>
   <translation>La deuda se paga sin vender edificios, así que {square} sigue cobrando {rent}.</translation>
  </message>
  <message>
   <source>The debt is paid. End your turn. In a real game, it ends by itself unless you can build.</source>
   <translation>Deuda saldada. Termina el turno. En una partida de verdad termina solo, salvo que puedas construir.</translation>
  </message>
  <message>
   <source>The debt is {debt}, and selling and mortgaging everything makes {means}.</source>
   <translation>La deuda es de {debt}, y vendiéndolo e hipotecándolo todo se reúnen {means}.</translation>
  </message>
  <message>
   <source>The debt of {debt} can wait for the next roll, which may bring in cash.</source>
   <translation>La deuda de {debt} puede esperar a la próxima tirada, que quizá traiga dinero.</translation>
  </message>
  <message>
   <source>The deed stays with the bank. Key: A</source>
   <translation>La propiedad se queda en la banca. Tecla: A</translation>
  </message>
  <message>
   <source>The details are in “{file}”.</source>
   <translation>Los detalles están en «{file}».</translation>
  </message>
  <message>
   <source>The dice</source>
   <translation>Los dados</translation>
  </message>
  <message>
   <source>The dice do not check out</source>
   <translation>Los dados no cuadran</translation>
  </message>
  <message>
   <source>The dice told me.</source>
   <translation>Los dados hablan.</translation>
  </message>
  <message>
   <source>The dice tray</source>
   <translation>La bandeja de los dados</translation>
  </message>
  <message>
   <source>The dice were not made from what this computer saw and sent.</source>
   <translation>Los dados no salieron de lo que este ordenador vio y envió.</translation>
  </message>
  <message>
   <source>The end</source>
   <translation>Fin de la partida</translation>
  </message>
  <message>
   <source>The end of a phase</source>
   <translation>El final de una fase</translation>
  </message>
  <message>
   <source>The end of that link is missing or changed. Copy all of it again.</source>
   <translation>Al enlace le falta el final, o ha cambiado. Vuelve a copiarlo entero.</translation>
  </message>
  <message>
   <source>The expert could not play this deal ({cause}).</source>
   <translation>La experta no ha podido jugar esta partida ({cause}).</translation>
  </message>
  <message>
   <source>The expert: {result}</source>
   <translation>La experta: {result}</translation>
  </message>
  <message>
   <source>The family table</source>
   <translation>La tabla familiar</translation>
  </message>
  <message>
   <source>The final count</source>
   <translation>Recuento final</translation>
  </message>
  <message>
   <source>The first is taken.</source>
   <translation>La primera ya no está.</translation>
  </message>
  <message>
   <source>The first sale, on {square}, raises {refund} and cuts its rent from {before} to {after}.</source>
   <translation>La primera venta, en {square}, da {refund} y baja su alquiler de {before} a {after}.</translation>
  </message>
  <message>
   <source>The first to fill every space of a colour scores {first}, and the second {second}.</source>
   <translation>Quien primero llene todas las casillas de un color anota {first}; quien le siga, {second}.</translation>
  </message>
  <message>
   <source>The first to fill every space of a colour wins its bonus tile. You and your rival each lack one castle, and each have one in storage. Her dice are in view: she needs a 5, and has not got one.</source>
   <translation>Quien primero llena todas las casillas de un color gana su bonificación. A tu rival y a ti os falta un castillo, y los dos tenéis uno en la reserva. Sus dados están a la vista: necesita un 5, y no lo tiene.</translation>
  </message>
  <message>
   <source>The first to fill every space of this colour scores {first}, and the second {second}.</source>
   <translation>Quien primero llene todas las casillas de este color anota {first}; quien le siga, {second}.</translation>
  </message>
  <message>
   <source>The first turn of a game. A building on the lone beige space would score 11 now. Is anything more urgent? Look at your rival’s dice.</source>
   <translation>Primer turno de la partida. Un edificio en la casilla beis suelta daría 11 puntos ya. ¿Hay algo más urgente? Mira los dados de tu rival.</translation>
  </message>
  <message>
   <source>The five-minute lesson</source>
   <translation>La lección de cinco minutos</translation>
  </message>
  <message>
   <source>The fountain, it seems, was not for swimming.</source>
   <translation>Por lo visto, la fuente no era para bañarse.</translation>
  </message>
  <message>
   <source>The game goes on for your guests while Sobremesa stays open. It is listed on Home.</source>
   <translation>La partida sigue para tus invitados mientras Sobremesa esté abierto. La encontrarás en Inicio.</translation>
  </message>
  <message>
   <source>The game goes on there. Nothing is lost.</source>
   <translation>La partida sigue allí. No se ha perdido nada.</translation>
  </message>
  <message>
   <source>The game has begun</source>
   <translation>La partida ha empezado</translation>
  </message>
  <message>
   <source>The game has ended.</source>
   <translation>La partida ha terminado.</translation>
  </message>
  <message>
   <source>The game has five phases, A to E. Bigger regions score far more, and each phase pays 2 points less for finishing one. Rest the pointer on anything to read its rule.</source>
   <translation>La partida tiene cinco fases, de la A a la E. Las áreas grandes dan mucho más, y cada fase paga 2 puntos menos por completarlas. Deja el puntero sobre cualquier cosa para leer su regla.</translation>
  </message>
  <message>
   <source>The game is in play.</source>
   <translation>La partida está en juego.</translation>
  </message>
  <message>
   <source>The game is over</source>
   <translation>Fin de la partida</translation>
  </message>
  <message>
   <source>The game is over.</source>
   <translation>La partida ha terminado.</translation>
  </message>
  <message>
   <source>The game is waiting for {name}.</source>
   <translation>La partida espera a {name}.</translation>
  </message>
  <message>
   <source>The game waits while the player aid is open. A or Esc closes it.</source>
   <translation>La partida espera mientras la ayuda está abierta. Se cierra con A o Esc.</translation>
  </message>
  <message>
   <source>The game was abandoned</source>
   <translation>Se ha anulado la partida</translation>
  </message>
  <message>
   <source>The glass is foggy.</source>
   <translation>La bola se nubla.</translation>
  </message>
  <message>
   <source>The host</source>
   <translation>El anfitrión</translation>
  </message>
  <message>
   <source>The host cannot be reached just now.</source>
   <translation>Ahora mismo no hay conexión con el anfitrión.</translation>
  </message>
  <message>
   <source>The host cannot read or write this table’s files. Its disk may be full.</source>
   <translation>El anfitrión no puede leer o escribir los archivos de esta mesa. Puede que tenga el disco lleno.</translation>
  </message>
  <message>
   <source>The host could not read a message from this computer.</source>
   <translation>El anfitrión no ha podido leer un mensaje de este ordenador.</translation>
  </message>
  <message>
   <source>The host could not save that, so nothing was done. Its disk may be full.</source>
   <translation>El anfitrión no ha podido guardarlo, así que no se ha hecho nada. Puede que su disco esté lleno.</translation>
  </message>
  <message>
   <source>The host did not let you in, or the game began without you.</source>
   <translation>El anfitrión no te ha dejado entrar, o la partida ha empezado sin ti.</translation>
  </message>
  <message>
   <source>The host does not answer. Its computer may be asleep, or its firewall may block Sobremesa. Guest Wi-Fi or a VPN can also keep two computers apart.</source>
   <translation>El anfitrión no responde. Puede que su ordenador esté en reposo, o que su cortafuegos bloquee Sobremesa. Una wifi de invitados o una VPN también pueden aislar a dos ordenadores.</translation>
  </message>
  <message>
   <source>The host has a newer Sobremesa. Update yours to join.</source>
   <translation>El anfitrión tiene un Sobremesa más nuevo. Actualiza el tuyo para unirte.</translation>
  </message>
  <message>
   <source>The host has an older Sobremesa, and must update it.</source>
   <translation>El anfitrión tiene un Sobremesa más antiguo y debe actualizarlo.</translation>
  </message>
  <message>
   <source>The host has as many tables as it allows.</source>
   <translation>El anfitrión ya tiene todas las mesas que admite.</translation>
  </message>
  <message>
   <source>The host has ended it, with no winner.</source>
   <translation>El anfitrión la ha terminado, sin ganador.</translation>
  </message>
  <message>
   <source>The host has taken your seat back.</source>
   <translation>El anfitrión te ha retirado el asiento.</translation>
  </message>
  <message>
   <source>The host sent something that cannot be right.</source>
   <translation>El anfitrión ha enviado algo que no puede ser correcto.</translation>
  </message>
  <message>
   <source>The host will not set up that game.</source>
   <translation>El anfitrión no admite esa partida.</translation>
  </message>
  <message>
   <source>The host’s code, or a link</source>
   <translation>El código del anfitrión, o un enlace</translation>
  </message>
  <message>
   <source>The host’s name cannot be looked up. Is this computer online?</source>
   <translation>No se encuentra el nombre del anfitrión. ¿Tiene conexión este ordenador?</translation>
  </message>
  <message>
   <source>The host’s program or its files were changed, or are damaged.</source>
   <translation>El programa del anfitrión o sus archivos se han modificado, o están dañados.</translation>
  </message>
  <message>
   <source>The host’s secret is not the one that it sealed before the game.</source>
   <translation>El secreto del anfitrión no es el que selló antes de la partida.</translation>
  </message>
  <message>
   <source>The housing shortage</source>
   <translation>La escasez de casas</translation>
  </message>
  <message>
   <source>The judge was at school with your grandmother.</source>
   <translation>La jueza fue al colegio con tu abuela.</translation>
  </message>
  <message>
   <source>The last points</source>
   <translation>Los últimos puntos</translation>
  </message>
  <message>
   <source>The last round</source>
   <translation>Última ronda</translation>
  </message>
  <message>
   <source>The last round of phase B. The numbered depots are bare, and you have 1 silver. Can you still get a good tile?</source>
   <translation>Última ronda de la fase B. Los depósitos numerados están vacíos y tienes 1 de plata. ¿Puedes conseguir aun así una buena loseta?</translation>
  </message>
  <message>
   <source>The last round of phase D. You and your rival each lack one castle, and next round the numbered depots get just one. Get ready for it.</source>
   <translation>Última ronda de la fase D. A tu rival y a ti os falta un castillo, y en la próxima ronda solo llega uno a los depósitos numerados. Prepárate.</translation>
  </message>
  <message>
   <source>The last round, and you are level. At the end, each goods tile, each silver and every two workers add 1 point; stored tiles add nothing. The small figure beside each score counts that for you.</source>
   <translation>Última ronda, y vais empatados. Al final, cada bien, cada moneda y cada dos trabajadores suman 1 punto; las losetas de la reserva, nada. La cifra pequeña junto a cada marcador lo cuenta por ti.</translation>
  </message>
  <message>
   <source>The last turn</source>
   <translation>El último turno</translation>
  </message>
  <message>
   <source>The latest moves were saved in “{file}”, which is not there now. This is the game before them.</source>
   <translation>Las últimas jugadas se guardaron en «{file}», que ya no está. Esta es la partida anterior a ellas.</translation>
  </message>
  <message>
   <source>The link as a QR code</source>
   <translation>El enlace como código QR</translation>
  </message>
  <message>
   <source>The load includes {goods}, a kind not sold yet, which monastery 15 rewards.</source>
   <translation>La carga incluye {goods}, un tipo aún sin vender, y eso lo premia el monasterio 15.</translation>
  </message>
  <message>
   <source>The load makes a stack of {goods}, which one sale turns into {points}.</source>
   <translation>La carga forma un lote de {goods}: {points} en una sola venta.</translation>
  </message>
  <message>
   <source>The loan is for building on {group} after the roll, at {price} a house.</source>
   <translation>El préstamo es para construir en {group} después de tirar, a {price} la casa.</translation>
  </message>
  <message>
   <source>The lowest bid now is {amount}.</source>
   <translation>La puja mínima es ahora de {amount}.</translation>
  </message>
  <message>
   <source>The mine is placed just in time for this phase’s payout, and will pay {silver} in all.</source>
   <translation>La mina llega justo a tiempo para el pago de esta fase, y dará {silver} en total.</translation>
  </message>
  <message>
   <source>The mine will pay {silver} by the end of the game.</source>
   <translation>La mina dará {silver} de aquí al final.</translation>
  </message>
  <message>
   <source>The mines pay {income} at the end of each phase.</source>
   <translation>Las minas dan {income} al final de cada fase.</translation>
  </message>
  <message>
   <source>The most points win. You score by laying tiles in your duchy, in the middle. Each turn you have two dice, and each makes one move. Your 1 takes a tile from depot 1: drag the watchtower to your storage.</source>
   <translation>Gana quien suma más puntos. Se puntúa colocando losetas en tu ducado, el del centro. En cada turno tienes dos dados, y cada uno da una acción. Tu 1 toma una loseta del depósito 1: arrastra la torre de vigilancia a tu reserva.</translation>
  </message>
  <message>
   <source>The move played</source>
   <translation>La jugada hecha</translation>
  </message>
  <message>
   <source>The names of the streets and stations. Prices stay the same.</source>
   <translation>Los nombres de las calles y estaciones. Los precios no cambian.</translation>
  </message>
  <message>
   <source>The new link is copied. Send it to {name}.</source>
   <translation>El enlace nuevo está copiado. Envíaselo a {name}.</translation>
  </message>
  <message>
   <source>The next building costs {price}, and there is only {cash} in hand.</source>
   <translation>El siguiente edificio cuesta {price}, y solo hay {cash} en efectivo.</translation>
  </message>
  <message>
   <source>The next phase will begin with {has} in hand, to reach the best of its new tiles.</source>
   <translation>La próxima fase empezará con {has} en mano, para llegar a las mejores losetas nuevas.</translation>
  </message>
  <message>
   <source>The next phase will begin with {silver} in hand, and a full black depot to spend it on.</source>
   <translation>La próxima fase empezará con {silver} en mano y el depósito negro recién lleno.</translation>
  </message>
  <message>
   <source>The nougat wins. The dentist is delighted.</source>
   <translation>Gana el turrón duro. Tu dentista, feliz.</translation>
  </message>
  <message>
   <source>The offer lists the same thing twice.</source>
   <translation>La oferta incluye lo mismo dos veces.</translation>
  </message>
  <message>
   <source>The other deal completes {group}, but leaves only {cash} to build with.</source>
   <translation>El otro trato completa {group}, pero solo deja {cash} para construir.</translation>
  </message>
  <message>
   <source>The other deal costs {amount} and completes no group.</source>
   <translation>El otro trato cuesta {amount} y no completa ningún grupo.</translation>
  </message>
  <message numerus="yes">
   <source>The other deal pays {rival} {amount}, enough for {n} houses on {group}.</source>
   <translation>
    <numerusform>El otro trato le da a {rival} {amount}, que bastan para una casa en {group}.</numerusform>
    <numerusform>El otro trato le da a {rival} {amount}, que bastan para {n} casas en {group}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The other player could not pay the fee on the mortgaged deeds.</source>
   <translation>La otra parte no podría pagar el recargo de las propiedades hipotecadas.</translation>
  </message>
  <message>
   <source>The other player does not have that much cash.</source>
   <translation>La otra parte no tiene tanto dinero.</translation>
  </message>
  <message>
   <source>The other player does not hold that jail card.</source>
   <translation>La otra parte no tiene esa carta para salir de la cárcel.</translation>
  </message>
  <message>
   <source>The other player does not own that deed.</source>
   <translation>La otra parte no tiene esa propiedad.</translation>
  </message>
  <message>
   <source>The others are bidding…</source>
   <translation>Los demás están pujando…</translation>
  </message>
  <message>
   <source>The others play on while the player aid is open. A or Esc closes it.</source>
   <translation>Los demás siguen jugando mientras la hoja de ayuda está abierta. Se cierra con A o Esc.</translation>
  </message>
  <message>
   <source>The others’ lines are muted.</source>
   <translation>Los mensajes de los demás están silenciados.</translation>
  </message>
  <message>
   <source>The owner has five seconds to ask for the rent, or loses it.</source>
   <translation>Tienes cinco segundos para pedir tu alquiler; si no, lo pierdes.</translation>
  </message>
  <message>
   <source>The pigeons have discovered your roofs.</source>
   <translation>Las palomas han descubierto tus tejados.</translation>
  </message>
  <message>
   <source>The players agree to stop here.</source>
   <translation>Los jugadores acuerdan dejarlo aquí.</translation>
  </message>
  <message>
   <source>The plumber looks, sighs, and sits down.</source>
   <translation>El fontanero mira, suspira y se sienta.</translation>
  </message>
  <message>
   <source>The points of lead that each tile would add for {name}, if it went into storage for free.</source>
   <translation>Los puntos de ventaja que cada loseta daría a {name} si entrara gratis en su reserva.</translation>
  </message>
  <message>
   <source>The pot</source>
   <translation>El bote</translation>
  </message>
  <message>
   <source>The price includes lifting the mortgages.</source>
   <translation>El precio incluye levantar las hipotecas.</translation>
  </message>
  <message>
   <source>The price is that {rival} completes {group}.</source>
   <translation>A cambio, {rival} completa {group}.</translation>
  </message>
  <message>
   <source>The price may be {amount} at most.</source>
   <translation>El precio puede ser de {amount} como máximo.</translation>
  </message>
  <message>
   <source>The price of a key street</source>
   <translation>El precio de una calle clave</translation>
  </message>
  <message>
   <source>The rent of {square} rises from {before} to {after}.</source>
   <translation>El alquiler de {square} sube de {before} a {after}.</translation>
  </message>
  <message>
   <source>The richest player wins after this many rounds. 0 is no limit.</source>
   <translation>Tras estas rondas gana el mayor patrimonio. Con 0 no hay límite.</translation>
  </message>
  <message>
   <source>The rules</source>
   <translation>Las reglas</translation>
  </message>
  <message>
   <source>The rules allow no more than {amount} for {square}.</source>
   <translation>Las reglas no dejan pedir más de {amount} por {square}.</translation>
  </message>
  <message>
   <source>The rules of this game do not allow that.</source>
   <translation>Las reglas de esta partida no lo permiten.</translation>
  </message>
  <message>
   <source>The salary for landing exactly on GO.</source>
   <translation>El sueldo por caer justo en la Salida.</translation>
  </message>
  <message>
   <source>The same deeds change hands, on terms that are {amount} better.</source>
   <translation>Cambian de manos las mismas propiedades, pero con {amount} más a favor.</translation>
  </message>
  <message>
   <source>The same dice would come again.</source>
   <translation>Volverían a salir los mismos dados.</translation>
  </message>
  <message>
   <source>The same square, early and late in a game.</source>
   <translation>La misma casilla, al principio y al final de la partida.</translation>
  </message>
  <message>
   <source>The seat is yours again when you come back.</source>
   <translation>El asiento será tuyo otra vez cuando vuelvas.</translation>
  </message>
  <message>
   <source>The seat of {name} will be open again, to anyone who has the link.</source>
   <translation>El asiento de {name} volverá a quedar libre para quien tenga el enlace.</translation>
  </message>
  <message>
   <source>The seats changed just as you sat down. Take a seat again.</source>
   <translation>Los asientos han cambiado justo cuando te sentabas. Vuelve a sentarte.</translation>
  </message>
  <message>
   <source>The server does not accept that link.</source>
   <translation>El servidor no acepta ese enlace.</translation>
  </message>
  <message>
   <source>The server has no room for another table.</source>
   <translation>En el servidor no cabe otra mesa.</translation>
  </message>
  <message>
   <source>The server’s link</source>
   <translation>El enlace del servidor</translation>
  </message>
  <message>
   <source>The set-up is not what the sealed dice give.</source>
   <translation>La preparación no coincide con los dados sellados.</translation>
  </message>
  <message>
   <source>The ship also moved your marker on. Whoever is furthest along plays first in the next round, and on the same space, whoever is on top. Your rival has a ship too, and a spare die.</source>
   <translation>El barco también ha adelantado tu ficha. Quien va más adelante juega primero en la ronda siguiente, y en la misma casilla, quien está encima. Tu rival también tiene un barco, y le sobra un dado.</translation>
  </message>
  <message>
   <source>The ship has a load waiting: {count} goods at depot {depot}.</source>
   <translation>Al barco le espera una carga: {count} bienes en el depósito {depot}.</translation>
  </message>
  <message numerus="yes">
   <source>The ship loads {n} goods, which will sell for {points}.</source>
   <translation>
    <numerusform>El barco carga un bien, que se venderá por {points}.</numerusform>
    <numerusform>El barco carga {n} bienes, que se venderán por {points}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The ship moves ahead of {rival} in the turn order.</source>
   <translation>El barco adelanta a {rival} en el orden de turno.</translation>
  </message>
  <message>
   <source>The ship passes {rival} to lead the turn order, with the new phase’s tiles about to come.</source>
   <translation>El barco adelanta a {rival} y pasa a ir primero, con las losetas de la nueva fase al caer.</translation>
  </message>
  <message>
   <source>The standard rules</source>
   <translation>Las reglas de siempre</translation>
  </message>
  <message>
   <source>The start</source>
   <translation>El comienzo</translation>
  </message>
  <message>
   <source>The streets of a built group are traded all together.</source>
   <translation>Las calles de un grupo edificado se ceden todas juntas.</translation>
  </message>
  <message>
   <source>The table cannot be opened: {cause:lower}</source>
   <translation>No se puede abrir la mesa: {cause:lower}</translation>
  </message>
  <message>
   <source>The table changed before that arrived, so nothing was done. Try again.</source>
   <translation>La mesa cambió antes de que llegara, así que no se ha hecho nada. Prueba otra vez.</translation>
  </message>
  <message>
   <source>The table does not allow that now.</source>
   <translation>La mesa no permite eso ahora.</translation>
  </message>
  <message>
   <source>The table has been cancelled.</source>
   <translation>La mesa se ha cancelado.</translation>
  </message>
  <message>
   <source>The table has just changed. This is now for {name} to decide.</source>
   <translation>La mesa acaba de cambiar. Ahora decide {name}.</translation>
  </message>
  <message>
   <source>The table is out of reach</source>
   <translation>La mesa no responde</translation>
  </message>
  <message>
   <source>The table is out of reach, so nobody is told. This computer forgets its link, and only the host can give you another.</source>
   <translation>La mesa no responde, así que no se avisa a nadie. Este ordenador olvida su enlace, y solo el anfitrión podrá darte otro.</translation>
  </message>
  <message>
   <source>The table is waiting for your answer.</source>
   <translation>La mesa espera tu respuesta.</translation>
  </message>
  <message>
   <source>The terms of a deal</source>
   <translation>Las condiciones de un trato</translation>
  </message>
  <message>
   <source>The terms suit {rival} too, so a yes is likely.</source>
   <translation>A {rival} también le conviene, así que es probable que acepte.</translation>
  </message>
  <message>
   <source>The third house is the big step: on {square}, from {before} to {after}.</source>
   <translation>La tercera casa es el gran salto: en {square}, de {before} a {after}.</translation>
  </message>
  <message>
   <source>The third house nearly triples the rent. Take one group to three houses or more before starting another, and do it just before your rivals arrive.</source>
   <translation>La tercera casa casi triplica el alquiler. Lleva un grupo a tres casas o más antes de empezar otro, y hazlo justo antes de que lleguen tus rivales.</translation>
  </message>
  <message>
   <source>The ticket inspector does not believe a word of it.</source>
   <translation>El revisor no se cree ni una palabra.</translation>
  </message>
  <message>
   <source>The tile itself scores {points}.</source>
   <translation>La propia loseta da {points}.</translation>
  </message>
  <message>
   <source>The tile just placed acts first.</source>
   <translation>Primero actúa la loseta recién colocada.</translation>
  </message>
  <message>
   <source>The tile just placed acts first. {tile}: {order}.</source>
   <translation>Primero actúa la loseta recién colocada. {tile}: {order:lower}.</translation>
  </message>
  <message>
   <source>The time left for this decision. When it runs out, a bot makes the move.</source>
   <translation>El tiempo que queda para esta decisión. Si se agota, un bot hace la jugada.</translation>
  </message>
  <message>
   <source>The tries for a double are used up.</source>
   <translation>Se han agotado los intentos de sacar dobles.</translation>
  </message>
  <message>
   <source>The turning point · {progress}</source>
   <translation>El punto de inflexión · {progress}</translation>
  </message>
  <message>
   <source>The tutor has stopped your move.</source>
   <translation>El tutor ha detenido tu jugada.</translation>
  </message>
  <message>
   <source>The tutor is looking at your move…</source>
   <translation>El tutor está mirando tu jugada…</translation>
  </message>
  <message>
   <source>The two depots must be next to each other.</source>
   <translation>Los dos depósitos deben ser vecinos.</translation>
  </message>
  <message>
   <source>The tycoon moves on to the next deed for sale, or if there is none, to the next rent.</source>
   <translation>El magnate sigue hasta la próxima propiedad en venta o, si no queda ninguna, hasta el próximo alquiler.</translation>
  </message>
  <message>
   <source>The tycoon takes {name} on to {square}.</source>
   <translation>El magnate lleva a {name} hasta {square}.</translation>
  </message>
  <message>
   <source>The ugly vase in the hall turns out to be priceless.</source>
   <translation>El jarrón feo del recibidor resulta valer una fortuna.</translation>
  </message>
  <message>
   <source>The watchtower and the mine have not been replaced. Depots are refilled only when a new phase begins, every five rounds. Until then, a tile that one player takes is gone for all.</source>
   <translation>La torre y la mina no se han repuesto. Los depósitos solo se reponen al empezar una fase, cada cinco rondas. Hasta entonces, la loseta que alguien toma se acaba para todos.</translation>
  </message>
  <message>
   <source>The watchtower will score 4 points when it is placed.</source>
   <translation>La torre de vigilancia dará 4 puntos al colocarla.</translation>
  </message>
  <message>
   <source>The white die sent this round’s goods to depot {depot}.</source>
   <translation>El dado blanco ha enviado el bien de esta ronda al depósito {depot}.</translation>
  </message>
  <message>
   <source>The whole street shares a winning lottery ticket.</source>
   <translation>Toca la lotería, y toda la calle llevaba el mismo número.</translation>
  </message>
  <message>
   <source>The winner pays the bid on top of the usual price, and builds at once.</source>
   <translation>Quien gane paga su puja además del precio normal, y construye en el acto.</translation>
  </message>
  <message>
   <source>The {amount} for {square} is paid only if it is claimed.</source>
   <translation>Los {amount} de {square} solo se cobran si se reclaman.</translation>
  </message>
  <message numerus="yes">
   <source>The {amount} pays for {n} houses on {group}.</source>
   <translation>
    <numerusform>Con esos {amount} se paga una casa en {group}.</numerusform>
    <numerusform>Con esos {amount} se pagan {n} casas en {group}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The {cash} left still covers the rent ahead at {square}, {rent}.</source>
   <translation>Quedan {cash}, que aún cubren los {rent} de {square}, a una tirada.</translation>
  </message>
  <message>
   <source>Theme</source>
   <translation>Tema</translation>
  </message>
  <message>
   <source>Theme: {theme:lower}.</source>
   <translation>Tema: {theme:lower}.</translation>
  </message>
  <message>
   <source>Themes</source>
   <translation>Temas</translation>
  </message>
  <message>
   <source>Then: {move}</source>
   <translation>Después: {move}</translation>
  </message>
  <message>
   <source>There are no such goods there.</source>
   <translation>Ahí no hay bienes de ese tipo.</translation>
  </message>
  <message>
   <source>There are none. Any that come will be listed here, to give to somebody.</source>
   <translation>No hay ninguno. Los que haya aparecerán aquí, para dárselos a alguien.</translation>
  </message>
  <message>
   <source>There are several codes in that. Paste one at a time.</source>
   <translation>Ahí hay varios códigos. Pégalos de uno en uno.</translation>
  </message>
  <message>
   <source>There is already a {name}. Choose another name.</source>
   <translation>Ya hay alguien que se llama {name}. Elige otro nombre.</translation>
  </message>
  <message>
   <source>There is no building to sell there.</source>
   <translation>Ahí no hay ningún edificio que vender.</translation>
  </message>
  <message>
   <source>There is no code in that. A deal’s code begins with MESA.</source>
   <translation>Ahí no hay ningún código. El de un reto empieza por MESA.</translation>
  </message>
  <message>
   <source>There is no effect that can be skipped now.</source>
   <translation>Ahora no hay ningún efecto que se pueda omitir.</translation>
  </message>
  <message>
   <source>There is no hurry to take {tile}: no rival has room for that tile.</source>
   <translation>No hay prisa por llevarse {tile}: ningún rival tiene sitio para esa loseta.</translation>
  </message>
  <message>
   <source>There is no mortgage to lift there.</source>
   <translation>Ahí no hay ninguna hipoteca que levantar.</translation>
  </message>
  <message>
   <source>There is no rent to claim just now.</source>
   <translation>Ahora mismo no hay ningún alquiler que reclamar.</translation>
  </message>
  <message>
   <source>There is nothing more to build on {group}.</source>
   <translation>En {group} ya no queda nada por construir.</translation>
  </message>
  <message>
   <source>There is nothing to decide just now.</source>
   <translation>Ahora no hay nada que decidir.</translation>
  </message>
  <message>
   <source>There is nothing to pay at {square}.</source>
   <translation>En {square} no hay nada que pagar.</translation>
  </message>
  <message>
   <source>There is something better.</source>
   <translation>Hay algo mejor.</translation>
  </message>
  <message>
   <source>There was no decision to judge.</source>
   <translation>No hubo ninguna decisión que juzgar.</translation>
  </message>
  <message>
   <source>These are as usual:</source>
   <translation>Lo demás, como siempre:</translation>
  </message>
  <message>
   <source>They still raise the rent of their owner's other deeds in the group.</source>
   <translation>Siguen subiendo el alquiler de las otras propiedades de su dueño en el grupo.</translation>
  </message>
  <message>
   <source>Think about: {theme:lower}.</source>
   <translation>Piensa en esto: {theme:lower}.</translation>
  </message>
  <message>
   <source>Think again</source>
   <translation>Pensarlo mejor</translation>
  </message>
  <message>
   <source>This computer</source>
   <translation>Este ordenador</translation>
  </message>
  <message>
   <source>This computer does not trust the server’s certificate. It may have expired, or this Wi-Fi may want you to sign in first.</source>
   <translation>Este ordenador no confía en el certificado del servidor. Puede que haya caducado, o que esta wifi pida iniciar sesión antes.</translation>
  </message>
  <message>
   <source>This computer has tried too often. Wait a minute.</source>
   <translation>Este ordenador lo ha intentado demasiadas veces. Espera un minuto.</translation>
  </message>
  <message>
   <source>This computer is on no network. Until it is, only its own windows can join.</source>
   <translation>Este ordenador no está en ninguna red. Hasta entonces, solo pueden unirse sus propias ventanas.</translation>
  </message>
  <message>
   <source>This computer is on several networks. Choose your guests’ one.</source>
   <translation>Este ordenador está en varias redes. Elige la de tus invitados.</translation>
  </message>
  <message>
   <source>This computer needs no set-up, but the game waits whenever Sobremesa is closed here.</source>
   <translation>En este ordenador no hay que preparar nada, pero la partida espera siempre que Sobremesa esté cerrado.</translation>
  </message>
  <message>
   <source>This computer’s address</source>
   <translation>Dirección de este ordenador</translation>
  </message>
  <message>
   <source>This does not prove that nobody looked ahead. Whoever can read the host’s disk can see the dice to come, or choose them together with the last guest to sit down. Nor does it show who chose each move. Where that matters, play on a server that no player runs.</source>
   <translation>Esto no descarta que alguien los viera de antemano. Quien pueda leer el disco del anfitrión puede ver los dados que vienen, o elegirlos de acuerdo con el último invitado en sentarse. Tampoco dice quién eligió cada jugada. Si eso importa, juega en un servidor que no sea de ningún jugador.</translation>
  </message>
  <message>
   <source>This effect takes other kinds of tile.</source>
   <translation>Este efecto toma losetas de otros tipos.</translation>
  </message>
  <message>
   <source>This game cannot be saved automatically: {cause} You can play on; save it elsewhere to keep it.</source>
   <translation>Esta partida no se puede guardar automáticamente: {cause} Puedes seguir jugando; guárdala en otro sitio para conservarla.</translation>
  </message>
  <message>
   <source>This game did not begin with a plain deal, so no code can hold it.</source>
   <translation>Esta partida empezó en una posición preparada o cambió de dados, así que no cabe en un código.</translation>
  </message>
  <message>
   <source>This game is not saved</source>
   <translation>Esta partida no está guardada</translation>
  </message>
  <message>
   <source>This game is played with these changes:</source>
   <translation>Esta partida se juega con estos cambios:</translation>
  </message>
  <message>
   <source>This is how the coach would play.</source>
   <translation>Así jugaría el entrenador.</translation>
  </message>
  <message>
   <source>This player’s board, whatever the others play on.</source>
   <translation>El tablero de este jugador, sea cual sea el de los demás.</translation>
  </message>
  <message>
   <source>This renames you. Add other people from Home.</source>
   <translation>Cambia tu nombre. Añade a otras personas desde Inicio.</translation>
  </message>
  <message>
   <source>This save cannot be read.</source>
   <translation>Esta partida no se puede leer.</translation>
  </message>
  <message>
   <source>This street keeps a rich rival from the orange group. If you run short, you can mortgage your odd deeds, and they still block.</source>
   <translation>Con esta calle, un rival rico se queda sin el grupo naranja. Si te falta dinero, puedes hipotecar tus títulos sueltos, que siguen bloqueando.</translation>
  </message>
  <message>
   <source>This swap gives your rival the dear greens, and you the cheaper oranges. You even pay on top. What do you answer?</source>
   <translation>Este cambio da a tu rival las verdes, caras, y a ti las naranjas, más baratas. Encima pagas tú. ¿Qué respondes?</translation>
  </message>
  <message>
   <source>This table is out of reach</source>
   <translation>No se puede llegar a esta mesa</translation>
  </message>
  <message>
   <source>This table plays without undo.</source>
   <translation>En esta mesa se juega sin deshacer.</translation>
  </message>
  <message>
   <source>This turn</source>
   <translation>Este turno</translation>
  </message>
  <message>
   <source>This week, beside the expert</source>
   <translation>Esta semana, frente a la experta</translation>
  </message>
  <message>
   <source>Those 3 cows would have scored 17 for your rival’s herd. A point denied is as good as a point won.</source>
   <translation>Esas 3 vacas habrían dado 17 puntos al rebaño de tu rival. Un punto que le quitas vale tanto como uno que ganas.</translation>
  </message>
  <message>
   <source>Those mortgages would cost me too much.</source>
   <translation>Esas hipotecas me saldrían muy caras.</translation>
  </message>
  <message>
   <source>Three deeds each to start. The richest after 30 rounds wins.</source>
   <translation>Tres propiedades de inicio. Gana el mayor patrimonio tras 30 rondas.</translation>
  </message>
  <message>
   <source>Ticket price</source>
   <translation>Precio del billete</translation>
  </message>
  <message>
   <source>Tie-break</source>
   <translation>Desempate</translation>
  </message>
  <message>
   <source>Tiles in the black depot can only be bought, for 2 silver.</source>
   <translation>Las losetas del depósito negro solo se pueden comprar, por 2 de plata.</translation>
  </message>
  <message>
   <source>Tiles not yet seen</source>
   <translation>Losetas por salir</translation>
  </message>
  <message>
   <source>Tiles wait here between the depot and the duchy. It holds three.</source>
   <translation>Aquí esperan las losetas entre el depósito y el ducado. Caben tres.</translation>
  </message>
  <message>
   <source>Tiles wait in your storage, which has three spaces. From there a tile goes on a space of its colour that touches your other tiles and shows your die’s number. Drag the watchtower to the beige 3.</source>
   <translation>Las losetas esperan en tu reserva, que tiene tres huecos. De ahí van a una casilla de su color que toque tus otras losetas y lleve el número de tu dado. Arrastra la torre al 3 beis.</translation>
  </message>
  <message>
   <source>Time is up for {name}, so a bot makes this move.</source>
   <translation>A {name} se le acabó el tiempo, y un bot hace esta jugada.</translation>
  </message>
  <message>
   <source>Time is up.</source>
   <translation>Se acabó el tiempo.</translation>
  </message>
  <message>
   <source>Time is up: this is the last round.</source>
   <translation>Se acabó el tiempo: esta es la última ronda.</translation>
  </message>
  <message>
   <source>Time limit</source>
   <translation>Tiempo límite</translation>
  </message>
  <message>
   <source>Timeline</source>
   <translation>Línea de tiempo</translation>
  </message>
  <message>
   <source>Times</source>
   <translation>Veces</translation>
  </message>
  <message>
   <source>To build, you need every street of the colour group.</source>
   <translation>Para construir necesitas todas las calles del grupo de color.</translation>
  </message>
  <message>
   <source>To place a building, turn the die by 1 for free.</source>
   <translation>Para colocar un edificio, ajusta gratis el dado en 1.</translation>
  </message>
  <message>
   <source>To place a castle, mine or monastery, turn the die by 1 for free.</source>
   <translation>Para colocar un castillo, mina o monasterio, ajusta gratis el dado en 1.</translation>
  </message>
  <message>
   <source>To place a ship or animals, turn the die by 1 for free.</source>
   <translation>Para colocar un barco o animales, ajusta gratis el dado en 1.</translation>
  </message>
  <message>
   <source>To take a tile from a depot, turn the die by 1 for free.</source>
   <translation>Para tomar una loseta de un depósito, ajusta gratis el dado en 1.</translation>
  </message>
  <message>
   <source>To watch</source>
   <translation>Para mirar</translation>
  </message>
  <message>
   <source>To win</source>
   <translation>Para ganar</translation>
  </message>
  <message>
   <source>Today</source>
   <translation>Hoy</translation>
  </message>
  <message>
   <source>Today’s deal</source>
   <translation>Partida del día</translation>
  </message>
  <message>
   <source>Token</source>
   <translation>Ficha</translation>
  </message>
  <message>
   <source>Token of player {seat}</source>
   <translation>Ficha del jugador {seat}</translation>
  </message>
  <message>
   <source>Token of {name}</source>
   <translation>Ficha de {name}</translation>
  </message>
  <message>
   <source>Too easy.</source>
   <translation>Pan comido.</translation>
  </message>
  <message>
   <source>Top marks.</source>
   <translation>Sobresaliente.</translation>
  </message>
  <message>
   <source>Top of the ladder</source>
   <translation>En lo más alto</translation>
  </message>
  <message>
   <source>Total</source>
   <translation>Total</translation>
  </message>
  <message>
   <source>Trade</source>
   <translation>Negociar</translation>
  </message>
  <message>
   <source>Trade built streets</source>
   <translation>Tratos con edificios</translation>
  </message>
  <message>
   <source>Trade with {name} instead</source>
   <translation>Negociar con {name}</translation>
  </message>
  <message>
   <source>Trading</source>
   <translation>Tratos</translation>
  </message>
  <message>
   <source>Trains run only to another unmortgaged station of the same owner.</source>
   <translation>Los trenes solo van a otra estación sin hipotecar del mismo dueño.</translation>
  </message>
  <message>
   <source>Travel by train</source>
   <translation>Viajes en tren</translation>
  </message>
  <message>
   <source>Travel to {square}</source>
   <translation>Viajar a {square}</translation>
  </message>
  <message>
   <source>Treasure!</source>
   <translation>¡Un tesoro!</translation>
  </message>
  <message>
   <source>Try again</source>
   <translation>Intentarlo otra vez</translation>
  </message>
  <message>
   <source>Try to end further ahead than she does.</source>
   <translation>Intenta acabar con más ventaja que ella.</translation>
  </message>
  <message>
   <source>Try to win sooner than she does.</source>
   <translation>Intenta ganar antes que ella.</translation>
  </message>
  <message>
   <source>Turn away</source>
   <translation>Rechazar</translation>
  </message>
  <message>
   <source>Turn order</source>
   <translation>Orden de turno</translation>
  </message>
  <message>
   <source>Tutor</source>
   <translation>Tutor</translation>
  </message>
  <message>
   <source>Type your name and press Enter.</source>
   <translation>Escribe tu nombre y pulsa Intro.</translation>
  </message>
  <message>
   <source>Uh-oh.</source>
   <translation>Ay, ay, ay.</translation>
  </message>
  <message>
   <source>Under each tile: how many are still face down for the numbered depots, and on black how many for the black depot. With fewer than four players, some never appear.</source>
   <translation>Bajo cada loseta, cuántas faltan por salir en los depósitos numerados y, en negro, en el depósito negro. Con menos de cuatro jugadores, algunas no salen.</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <source>Undo</source>
   <comment>rule</comment>
   <translation>Deshacer</translation>
  </message>
  <message>
   <source>Undo stops at the last roll or draw.</source>
   <translation>No se deshace lo que decide el azar.</translation>
  </message>
  <message>
   <source>Undo {name}’s move</source>
   <translation>Deshacer jugada de {name}</translation>
  </message>
  <message>
   <source>Unlimited buildings</source>
   <translation>Edificios ilimitados</translation>
  </message>
  <message>
   <source>Up and down go by turns, left and right by moves.</source>
   <translation>Arriba y abajo van de turno en turno; izquierda y derecha, de jugada en jugada.</translation>
  </message>
  <message>
   <source>Up for auction: {lot}</source>
   <translation>Se subasta {lot}</translation>
  </message>
  <message>
   <source>Up for auction: {lot}.</source>
   <translation>Se subasta {lot}.</translation>
  </message>
  <message>
   <source>Up to {count} characters each; short names read best. A street that is left empty keeps the city’s name.</source>
   <translation>Hasta {count} caracteres cada uno; los cortos se leen mejor. Una calle en blanco conserva el nombre que tiene en la ciudad.</translation>
  </message>
  <message>
   <source>Use a jail card</source>
   <translation>Usar la carta</translation>
  </message>
  <message>
   <source>Use both dice first. Any die can take workers.</source>
   <translation>Usa antes los dos dados. Cualquiera sirve para tomar trabajadores.</translation>
  </message>
  <message>
   <source>Use {card}</source>
   <translation>Usar {card}</translation>
  </message>
  <message>
   <source>Using a die to take workers also gives 1 silver.</source>
   <translation>Tomar trabajadores con un dado da también 1 de plata.</translation>
  </message>
  <message>
   <source>Using a die to take workers gives 4 instead of 2.</source>
   <translation>Tomar trabajadores con un dado da 4 en vez de 2.</translation>
  </message>
  <message>
   <source>Using workers</source>
   <translation>Uso de trabajadores</translation>
  </message>
  <message>
   <source>Usual</source>
   <translation>Normal</translation>
  </message>
  <message>
   <source>Usual pay</source>
   <translation>Sueldo normal</translation>
  </message>
  <message>
   <source>Utilities</source>
   <translation>Servicios públicos</translation>
  </message>
  <message>
   <source>Utility rent</source>
   <translation>Alquiler de los servicios</translation>
  </message>
  <message>
   <source>Values on the board</source>
   <translation>Valores en el tablero</translation>
  </message>
  <message>
   <source>Visitors pay nothing. Prisoners leave with a double, a jail card or {amount}.</source>
   <translation>Las visitas no pagan. De la celda se sale con dobles, con una carta o por {amount}.</translation>
  </message>
  <message>
   <source>Wait!</source>
   <translation>¡Espera!</translation>
  </message>
  <message>
   <source>Waiting for a guest</source>
   <translation>Esperando a alguien</translation>
  </message>
  <message>
   <source>Waiting for {name}</source>
   <translation>Esperando a {name}</translation>
  </message>
  <message>
   <source>Waiting for {name} to answer an offer.</source>
   <translation>Esperando a que {name} responda a una oferta.</translation>
  </message>
  <message>
   <source>Waiting for {name} to bid or pass.</source>
   <translation>Esperando a que {name} puje o pase.</translation>
  </message>
  <message>
   <source>Waiting for {name} to raise money.</source>
   <translation>Esperando a que {name} reúna dinero.</translation>
  </message>
  <message>
   <source>Waiting for {name} to roll.</source>
   <translation>Esperando a que {name} tire los dados.</translation>
  </message>
  <message>
   <source>Waiting for {name}, who is away.</source>
   <translation>Esperando a {name}, que está ausente.</translation>
  </message>
  <message>
   <source>Waiting for {name}, who may buy {square}.</source>
   <translation>Esperando a {name}, que puede comprar {square}.</translation>
  </message>
  <message>
   <source>Waiting for {name}.</source>
   <translation>Esperando a {name}.</translation>
  </message>
  <message numerus="yes">
   <source>Waiting for {n} more players</source>
   <translation>
    <numerusform>Falta {n} persona</numerusform>
    <numerusform>Faltan {n} personas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Waiting for {n} more players. The game starts when every seat is taken.</source>
   <translation>
    <numerusform>Falta {n} persona. La partida empieza cuando se ocupen todos los asientos.</numerusform>
    <numerusform>Faltan {n} personas. La partida empieza cuando se ocupen todos los asientos.</numerusform>
   </translation>
  </message>
  <message>
   <source>Walks by itself</source>
   <translation>Avanza sola</translation>
  </message>
  <message>
   <source>Warehouse</source>
   <translation>Almacén</translation>
  </message>
  <message>
   <source>Watch again what happened since you last played</source>
   <translation>Volver a ver lo que pasó desde que jugaste</translation>
  </message>
  <message>
   <source>Watch and learn.</source>
   <translation>Mira y aprende.</translation>
  </message>
  <message>
   <source>Watch it all again</source>
   <translation>Verlo todo otra vez</translation>
  </message>
  <message>
   <source>Watch the rest</source>
   <translation>Ver el resto</translation>
  </message>
  <message>
   <source>Watches your duchy, and takes the tile that you need.</source>
   <translation>Vigila tu ducado, y se lleva la loseta que necesitas.</translation>
  </message>
  <message>
   <source>Watchtower</source>
   <translation>Torre de vigilancia</translation>
  </message>
  <message>
   <source>Watchtowers</source>
   <translation>Torres de vigilancia</translation>
  </message>
  <message>
   <source>Water Works</source>
   <translation>Compañía de Aguas</translation>
  </message>
  <message>
   <source>Weighs every move by her chance of winning.</source>
   <translation>Sopesa cada jugada por sus opciones de ganar.</translation>
  </message>
  <message>
   <source>Welcome to the table</source>
   <translation>¡A la mesa!</translation>
  </message>
  <message>
   <source>Well done!</source>
   <translation>¡Muy bien!</translation>
  </message>
  <message>
   <source>Well, look at that!</source>
   <translation>¡Mira por dónde!</translation>
  </message>
  <message>
   <source>Well, well.</source>
   <translation>Vaya, vaya.</translation>
  </message>
  <message>
   <source>Were the dice against you?</source>
   <translation>¿Tuviste los dados en contra?</translation>
  </message>
  <message>
   <source>Were the dice against {name}?</source>
   <translation>¿Tuvo {name} los dados en contra?</translation>
  </message>
  <message>
   <source>We’re not done.</source>
   <translation>Esto no acaba aquí.</translation>
  </message>
  <message>
   <source>What a bargain!</source>
   <translation>¡Menuda ganga!</translation>
  </message>
  <message>
   <source>What a traveller pays the stations' owner, on top of the rent.</source>
   <translation>Lo que cobra el dueño de las estaciones, además del alquiler.</translation>
  </message>
  <message>
   <source>What answers at that address is not Sobremesa.</source>
   <translation>Lo que responde en esa dirección no es Sobremesa.</translation>
  </message>
  <message>
   <source>What each deed adds to the chances of {name}: if had for free, or if kept from the rivals.</source>
   <translation>Lo que suma cada propiedad a las opciones de {name}: si la consigue gratis o, si ya es suya, si no pasa a un rival.</translation>
  </message>
  <message>
   <source>What each player is dealt at the start.</source>
   <translation>Lo que recibe cada jugador al empezar.</translation>
  </message>
  <message>
   <source>What else?</source>
   <translation>¿Otra opción?</translation>
  </message>
  <message>
   <source>What now?</source>
   <translation>¿Y ahora qué?</translation>
  </message>
  <message>
   <source>What shall we call you?</source>
   <translation>¿Cómo te llamas?</translation>
  </message>
  <message>
   <source>What that card charges for a house and for a hotel.</source>
   <translation>Lo que cobra esa carta de la Caja de Comunidad por casa y por hotel.</translation>
  </message>
  <message>
   <source>What the others do will be told here.</source>
   <translation>Aquí se contará lo que hagan los demás.</translation>
  </message>
  <message>
   <source>What to take in the very first turn.</source>
   <translation>Qué tomar en el primer turno.</translation>
  </message>
  <message>
   <source>What was left</source>
   <translation>Lo que sobró</translation>
  </message>
  <message>
   <source>What would you pay?</source>
   <translation>¿Cuánto me das?</translation>
  </message>
  <message>
   <source>What would you take?</source>
   <translation>¿Qué pides?</translation>
  </message>
  <message>
   <source>What {name} keeps</source>
   <translation>Lo que conserva {name}</translation>
  </message>
  <message>
   <source>Wheee!</source>
   <translation>¡Yupiii!</translation>
  </message>
  <message>
   <source>When a street is worth your last note.</source>
   <translation>Cuándo merece una calle tu último billete.</translation>
  </message>
  <message>
   <source>When it ends, the richest player wins.</source>
   <translation>Cuando acabe, gana quien más tenga.</translation>
  </message>
  <message>
   <source>When jail is a refuge</source>
   <translation>La cárcel como refugio</translation>
  </message>
  <message>
   <source>When off, pieces jump to their places.</source>
   <translation>Sin ellas, las piezas saltan a su sitio.</translation>
  </message>
  <message>
   <source>When time is up the round is played out, and the richest wins.</source>
   <translation>Al acabarse el tiempo se termina la ronda, y gana quien más tenga.</translation>
  </message>
  <message>
   <source>When to leave jail</source>
   <translation>Cuándo salir de la cárcel</translation>
  </message>
  <message>
   <source>When turn order matters most.</source>
   <translation>Cuándo importa más el orden de turno.</translation>
  </message>
  <message>
   <source>When two of you play in the same game, your score against each other is kept here.</source>
   <translation>Cuando dos de vosotros juguéis la misma partida, aquí se llevará vuestro marcador.</translation>
  </message>
  <message>
   <source>Whenever animals score, each tile that counts gives 1 more point.</source>
   <translation>Al puntuar animales, cada loseta que cuente da 1 punto más.</translation>
  </message>
  <message>
   <source>Where each move would take you. The tycoon then goes further.</source>
   <translation>Adónde te llevaría cada movimiento. El magnate sigue más allá.</translation>
  </message>
  <message>
   <source>Where each roll would take you</source>
   <translation>Adónde te lleva cada tirada</translation>
  </message>
  <message>
   <source>Where the bidding for a deed may start.</source>
   <translation>Desde cuánto se puede pujar por una propiedad.</translation>
  </message>
  <message>
   <source>Where to build, how high, and when.</source>
   <translation>Dónde construir, cuánto y cuándo.</translation>
  </message>
  <message>
   <source>Where to place</source>
   <translation>Dónde colocar</translation>
  </message>
  <message>
   <source>Which tile to take</source>
   <translation>Qué loseta tomar</translation>
  </message>
  <message>
   <source>White dice</source>
   <translation>Dados blancos</translation>
  </message>
  <message>
   <source>Who &amp;plays each seat</source>
   <translation>&amp;Quién juega en cada asiento</translation>
  </message>
  <message>
   <source>Who finished ahead</source>
   <translation>Quién acabó por delante</translation>
  </message>
  <message>
   <source>Who gains when both complete a colour.</source>
   <translation>Quién gana cuando los dos completan un color.</translation>
  </message>
  <message>
   <source>Who is playing: {name}</source>
   <translation>Quién juega: {name}</translation>
  </message>
  <message>
   <source>Who knew?</source>
   <translation>¿Quién lo diría?</translation>
  </message>
  <message>
   <source>Who moves it after you roll.</source>
   <translation>Quién la mueve después de tirar.</translation>
  </message>
  <message>
   <source>Who plays seat {seat}</source>
   <translation>Quién juega en el asiento {seat}</translation>
  </message>
  <message>
   <source>Who wins on equal points. The rulebooks disagree.</source>
   <translation>Quién gana a igualdad de puntos. Los reglamentos no coinciden.</translation>
  </message>
  <message>
   <source>Whoever has joined is told, and nobody else can sit down.</source>
   <translation>Se avisa a quienes ya se han unido, y nadie más podrá sentarse.</translation>
  </message>
  <message>
   <source>Whoever has most of a split group must buy the rest, at the holders' price.</source>
   <translation>Quien tenga más calles de un grupo repartido debe comprar el resto, al precio que le pidan.</translation>
  </message>
  <message>
   <source>Whoever has put a debt off cannot buy, bid, build, lift or trade.</source>
   <translation>Con una deuda aplazada no se puede comprar, pujar, construir, deshipotecar ni negociar.</translation>
  </message>
  <message>
   <source>Whoever lands here pays {amount}.</source>
   <translation>Quien cae aquí paga {amount}.</translation>
  </message>
  <message>
   <source>Whoever lands here takes the pot, now {amount}.</source>
   <translation>Quien cae aquí se lleva el bote, que ahora es de {amount}.</translation>
  </message>
  <message>
   <source>Whoever opens it takes a seat without knocking, so send it only to your guests.</source>
   <translation>Quien lo abra se sienta sin llamar, así que envíalo solo a tus invitados.</translation>
  </message>
  <message>
   <source>Whoever opens the new link plays as {name}, and the old one stops working at once. It is for a player who has lost the link, or changed computers.</source>
   <translation>Quien abra el enlace nuevo jugará como {name}, y el anterior dejará de valer al momento. Sirve para quien ha perdido el enlace o ha cambiado de ordenador.</translation>
  </message>
  <message>
   <source>Whoever receives a mortgaged deed lifts it at once, or pays a penalty.</source>
   <translation>Quien recibe una propiedad hipotecada levanta la hipoteca en el acto o paga una penalización.</translation>
  </message>
  <message>
   <source>Whose are the results of {name}</source>
   <translation>De quién son los resultados de {name}</translation>
  </message>
  <message>
   <source>Whose report</source>
   <translation>De quién es el informe</translation>
  </message>
  <message>
   <source>Who’s next?</source>
   <translation>¿Quién da la vez?</translation>
  </message>
  <message>
   <source>Win a deed at auction for a quarter of its price.</source>
   <translation>Llévate un título en subasta por la cuarta parte de su precio.</translation>
  </message>
  <message>
   <source>Win after having {n} deeds mortgaged at once.</source>
   <translation>Gana tras tener {n} títulos hipotecados a la vez.</translation>
  </message>
  <message>
   <source>Win after the coach gave you under {chance}.</source>
   <translation>Gana después de que el entrenador te diera menos del {chance}.</translation>
  </message>
  <message>
   <source>Win against two or more rivals without a deal.</source>
   <translation>Gana a dos o más rivales sin hacer ningún trato.</translation>
  </message>
  <message>
   <source>Win by {n} points or fewer.</source>
   <translation>Gana por {n} puntos o menos.</translation>
  </message>
  <message>
   <source>Win rate</source>
   <translation>Porcentaje</translation>
  </message>
  <message>
   <source>Win {n} rated games in a row.</source>
   <translation>Gana {n} partidas puntuables seguidas.</translation>
  </message>
  <message>
   <source>Winning</source>
   <translation>Ganar</translation>
  </message>
  <message>
   <source>With a code or from this list you knock, and the host lets you in. A knock trusts the first computer that answers, so on a network that you do not trust, ask for the link.</source>
   <translation>Con un código o desde esta lista, llamas y el anfitrión te deja entrar. Al llamar se confía en el primer ordenador que responde: si la red no es de fiar, pide el enlace.</translation>
  </message>
  <message>
   <source>With both</source>
   <translation>Con los dos</translation>
  </message>
  <message>
   <source>With even luck, {name} would have ended {fair}, not {real}.</source>
   <translation>Con suerte neutra, {name} habría acabado {fair}, no {real}.</translation>
  </message>
  <message>
   <source>With everything sold and mortgaged, you could pay only {amount}.</source>
   <translation>Vendiéndolo e hipotecándolo todo, solo podrías pagar {amount}.</translation>
  </message>
  <message>
   <source>With one</source>
   <translation>Con uno</translation>
  </message>
  <message>
   <source>With one house, that rent was five times the plain one. After four houses comes a hotel. The bank has only 32 houses and 12 hotels: when they run out, nobody can build more.</source>
   <translation>Con una casa, ese alquiler ha sido cinco veces el normal. Tras cuatro casas viene el hotel. La banca solo tiene 32 casas y 12 hoteles: si se acaban, nadie puede construir más.</translation>
  </message>
  <message>
   <source>With the whole group</source>
   <translation>Con todo el grupo</translation>
  </message>
  <message>
   <source>With {colour} that are left, {rival} can no longer finish a region worth {points} in phase {phase}.</source>
   <translation>Con {colour} que quedan, {rival} ya no puede completar un área de {points} en la fase {phase}.</translation>
  </message>
  <message>
   <source>With {has}, {numbers} can place {tile}; without the new ones, only {fewer}.</source>
   <translation>Con {has}, {numbers} permite colocar {tile}; sin los nuevos, solo {fewer}.</translation>
  </message>
  <message numerus="yes">
   <source>With {n} more debts, that makes {amount} in all</source>
   <translation>
    <numerusform>Con {n} deuda más, son {amount} en total</numerusform>
    <numerusform>Con {n} deudas más, son {amount} en total</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>With {n} stations</source>
   <translation>
    <numerusform>Con {n} estación</numerusform>
    <numerusform>Con {n} estaciones</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>With {n} stations, each of them charges {rent}.</source>
   <translation>
    <numerusform>Una estación cobra {rent}, y cada una más duplica el alquiler.</numerusform>
    <numerusform>Con {n} estaciones, cada una cobra {rent}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>With {tile} placed, a region of {size} lacks {n} tiles.</source>
   <translation>
    <numerusform>Con {tile}, a un área de {size} solo le falta una loseta.</numerusform>
    <numerusform>Con {tile}, a un área de {size} le faltan {n} losetas.</numerusform>
   </translation>
  </message>
  <message>
   <source>With {tile}, storage holds all the tiles that a region lacks.</source>
   <translation>Con {tile}, la reserva ya tiene todas las losetas que le faltan a un área.</translation>
  </message>
  <message>
   <source>With {tile}, storage holds {held} of the {left} tiles that a region lacks.</source>
   <translation>Con {tile}, la reserva ya tiene {held} de las {left} losetas que le faltan a un área.</translation>
  </message>
  <message>
   <source>Without workers, the {die} cannot place, sell, or take a tile with a space in reach.</source>
   <translation>Sin trabajadores, el {die} no sirve para colocar, vender ni tomar una loseta con casilla al alcance.</translation>
  </message>
  <message>
   <source>Wobble, wobble…</source>
   <translation>Me tambaleo…</translation>
  </message>
  <message>
   <source>Wolf! Wolf!</source>
   <translation>¡Que viene el lobo!</translation>
  </message>
  <message>
   <source>Won</source>
   <translation>Victorias</translation>
  </message>
  <message>
   <source>Won</source>
   <comment>games</comment>
   <translation>Ganadas</translation>
  </message>
  <message>
   <source>Won</source>
   <comment>one game</comment>
   <translation>Ganada</translation>
  </message>
  <message>
   <source>Won by {names}</source>
   <translation>Victoria de {names}</translation>
  </message>
  <message>
   <source>Won by {names}.</source>
   <translation>Victoria de {names}.</translation>
  </message>
  <message>
   <source>Workers</source>
   <translation>Trabajadores</translation>
  </message>
  <message>
   <source>Workers and ships</source>
   <translation>Trabajadores y barcos</translation>
  </message>
  <message>
   <source>Workers are down to {workers}, and the boarding house will bring 4.</source>
   <translation>La casa de huéspedes traerá 4 trabajadores, y ahora hay {workers}.</translation>
  </message>
  <message>
   <source>Workers are spent for you when needed. Drop a die here to get more.</source>
   <translation>Los trabajadores se gastan solos cuando hacen falta. Suelta aquí un dado para conseguir más.</translation>
  </message>
  <message>
   <source>Workers left</source>
   <translation>Trabajadores sobrantes</translation>
  </message>
  <message>
   <source>Workers pay for a tile only with monastery 6, in the 2019 edition.</source>
   <translation>Solo se paga con trabajadores si tienes el monasterio 6, en la edición de 2019.</translation>
  </message>
  <message>
   <source>Workshop</source>
   <translation>Carpintería</translation>
  </message>
  <message>
   <source>Worth waking for.</source>
   <translation>Valió despertarse.</translation>
  </message>
  <message>
   <source>Would complete: {groups}</source>
   <translation>Completaría: {groups}</translation>
  </message>
  <message>
   <source>Would pay {amount} in fees</source>
   <translation>Pagaría {amount} de recargos</translation>
  </message>
  <message>
   <source>Yellow group</source>
   <translation>Grupo amarillo</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>Sí</translation>
  </message>
  <message>
   <source>Yes: they cost more than the choices did.</source>
   <translation>Sí: costaron más que las decisiones.</translation>
  </message>
  <message>
   <source>You</source>
   <translation>Tú</translation>
  </message>
  <message numerus="yes">
   <source>You are hosting {n} games</source>
   <translation>
    <numerusform>Este ordenador aloja {n} partida</numerusform>
    <numerusform>Este ordenador aloja {n} partidas</numerusform>
   </translation>
  </message>
  <message>
   <source>You are in jail late in the game, and hold a card that frees you for nothing. How do you play this turn?</source>
   <translation>Estás en la cárcel con la partida avanzada, y tienes una carta para salir gratis. ¿Cómo juegas este turno?</translation>
  </message>
  <message>
   <source>You are invited somewhere far too grand for your shoes.</source>
   <translation>Te invitan a un sitio demasiado fino para tus zapatos.</translation>
  </message>
  <message>
   <source>You are no longer at this table</source>
   <translation>Ya no estás en esta mesa</translation>
  </message>
  <message>
   <source>You are {amount} short.</source>
   <translation>Necesitas {amount} más.</translation>
  </message>
  <message>
   <source>You beat {name}</source>
   <translation>Superaste a {name}</translation>
  </message>
  <message>
   <source>You board in a hurry. It turns out to be first class.</source>
   <translation>Subes al tren con prisas. Resulta que es primera clase.</translation>
  </message>
  <message>
   <source>You bought {square} for {amount}</source>
   <translation>Compraste {square} por {amount}</translation>
  </message>
  <message>
   <source>You built {buildings} on {group}</source>
   <translation>Construiste {buildings} en {group}</translation>
  </message>
  <message>
   <source>You can afford ten houses at once, and your rival one. A swap favours whoever can build first.</source>
   <translation>Tú puedes pagar diez casas de golpe, y tu rival, una. Un cambio favorece a quien puede construir primero.</translation>
  </message>
  <message>
   <source>You can hold only three kinds of goods.</source>
   <translation>Solo te caben tres tipos de bienes.</translation>
  </message>
  <message>
   <source>You cannot join this table</source>
   <translation>No puedes unirte a esta mesa</translation>
  </message>
  <message>
   <source>You cannot pay the rent. Drag {station} onto the bank to mortgage it: you borrow half its price, and it earns nothing meanwhile.</source>
   <translation>No te llega para el alquiler. Arrastra {station} a la banca para hipotecarla: te prestan la mitad de su precio y, mientras tanto, no cobra nada.</translation>
  </message>
  <message>
   <source>You cannot trade with that player now.</source>
   <translation>Ahora no puedes negociar con ese jugador.</translation>
  </message>
  <message>
   <source>You collected {amount}</source>
   <translation>Cobraste {amount}</translation>
  </message>
  <message>
   <source>You collected {amount} at GO</source>
   <translation>Cobraste {amount} en la Salida</translation>
  </message>
  <message>
   <source>You completed {group}</source>
   <translation>Completaste {group}</translation>
  </message>
  <message>
   <source>You cooked, so the others pay for the wine.</source>
   <translation>Has cocinado tú, así que el vino lo pagan los demás.</translation>
  </message>
  <message>
   <source>You could not pay {amount}.</source>
   <translation>No pudiste pagar {amount}.</translation>
  </message>
  <message>
   <source>You drew a jail card</source>
   <translation>Sacaste una carta para salir de la cárcel</translation>
  </message>
  <message>
   <source>You drew from {deck}</source>
   <translation>Sacaste una carta de {deck}</translation>
  </message>
  <message>
   <source>You fall asleep on the tram and wake at the start of the line.</source>
   <translation>Te duermes en el tranvía y despiertas al principio de la línea.</translation>
  </message>
  <message>
   <source>You finished a region: {points}</source>
   <translation>Completaste un área: {points}</translation>
  </message>
  <message>
   <source>You follow the smell of fresh bread.</source>
   <translation>Te dejas llevar por el olor a pan recién hecho.</translation>
  </message>
  <message>
   <source>You got out of jail</source>
   <translation>Saliste de la cárcel</translation>
  </message>
  <message>
   <source>You got {goods}.</source>
   <translation>Recibiste {goods}.</translation>
  </message>
  <message>
   <source>You had to pay everyone {amount}</source>
   <translation>Te tocó pagar {amount} a cada uno</translation>
  </message>
  <message>
   <source>You have asked already. You can ask again after the next move.</source>
   <translation>Ya lo has pedido. Podrás volver a pedirlo tras la próxima jugada.</translation>
  </message>
  <message>
   <source>You have cash again. Drag your station from the bank back to your panel to lift its mortgage, for the loan plus 10%.</source>
   <translation>Vuelves a tener dinero. Arrastra tu estación de la banca a tu panel para levantar la hipoteca: cuesta el préstamo más un 10 %.</translation>
  </message>
  <message>
   <source>You have knocked</source>
   <translation>Has llamado a la puerta</translation>
  </message>
  <message>
   <source>You have landed on a street that would take nearly all your cash, and you own no other of its colour. Do you buy it, or let it go to auction?</source>
   <translation>Has caído en una calle que te dejaría casi sin dinero, y no tienes otra de su color. ¿La compras o la dejas salir a subasta?</translation>
  </message>
  <message>
   <source>You have made your {count} offers out of turn in this round. Wait for your own turn.</source>
   <translation>Ya has hecho tus {count} ofertas fuera de turno en esta ronda. Espera a tu turno.</translation>
  </message>
  <message>
   <source>You have no goods to sell.</source>
   <translation>No tienes bienes que vender.</translation>
  </message>
  <message>
   <source>You have no move to take back.</source>
   <translation>No tienes ninguna jugada que deshacer.</translation>
  </message>
  <message>
   <source>You have no unused die with that number.</source>
   <translation>No te queda ningún dado con ese número.</translation>
  </message>
  <message>
   <source>You have seen every move: take, place, sell, fetch workers and buy. From here on, the choices are yours.</source>
   <translation>Ya has visto todas las jugadas: tomar, colocar, vender, tomar trabajadores y comprar. A partir de aquí, eliges tú.</translation>
  </message>
  <message>
   <source>You hear yourself offering to pay for the next round.</source>
   <translation>Te oyes decir que a la próxima ronda invitas tú.</translation>
  </message>
  <message>
   <source>You knocked out {other}</source>
   <translation>Eliminaste a {other}</translation>
  </message>
  <message>
   <source>You lack one light blue street. Drag {street} onto your panel to open the trade mat. Add some cash if you like, and make the offer.</source>
   <translation>Te falta una calle celeste. Arrastra {street} a tu panel para abrir el tapete de tratos. Añade algo de dinero, si quieres, y haz la oferta.</translation>
  </message>
  <message>
   <source>You landed on {square}</source>
   <translation>Caíste en {square}</translation>
  </message>
  <message>
   <source>You left something running before the holidays.</source>
   <translation>Te dejaste algo encendido antes de las vacaciones.</translation>
  </message>
  <message>
   <source>You look behind the sofa cushions.</source>
   <translation>Miras debajo de los cojines del sofá.</translation>
  </message>
  <message>
   <source>You may applaud.</source>
   <translation>Podéis aplaudir.</translation>
  </message>
  <message>
   <source>You may ask only for a street that completes another group of yours.</source>
   <translation>Solo puedes pedir una calle que te complete otro grupo.</translation>
  </message>
  <message>
   <source>You may build before any roll, even on another player's turn. Now roll.</source>
   <translation>Puedes construir antes de cualquier tirada, aunque no sea tu turno. Ahora, tira.</translation>
  </message>
  <message>
   <source>You may buy from any depot, for 2 silver or 2 workers.</source>
   <translation>Puedes comprar en cualquier depósito, por 2 de plata o 2 trabajadores.</translation>
  </message>
  <message>
   <source>You may buy from any depot, not only the black one.</source>
   <translation>Puedes comprar en cualquier depósito, no solo en el negro.</translation>
  </message>
  <message>
   <source>You may buy only one tile a turn.</source>
   <translation>Solo puedes comprar una loseta por turno.</translation>
  </message>
  <message>
   <source>You may still buy a tile</source>
   <translation>Aún puedes comprar</translation>
  </message>
  <message>
   <source>You may still try to get more for your deeds from another player.</source>
   <translation>Aún puedes intentar que otro jugador te dé más por tus propiedades.</translation>
  </message>
  <message>
   <source>You missed {amount} of rent from {other}</source>
   <translation>No le cobraste a {other} {amount} de alquiler</translation>
  </message>
  <message>
   <source>You mortgaged {deeds}</source>
   <translation>Hipotecaste {deeds}</translation>
  </message>
  <message>
   <source>You need not pay the printed price. A deed that you do not buy is auctioned. Click the gavel.</source>
   <translation>No tienes por qué pagar el precio impreso: lo que no compras sale a subasta. Haz clic en Subastar.</translation>
  </message>
  <message>
   <source>You never paid {amount} to {other}</source>
   <translation>No llegaste a pagar {amount} a {other}</translation>
  </message>
  <message>
   <source>You owe the bank {amount}</source>
   <translation>Debes {amount} a la banca</translation>
  </message>
  <message>
   <source>You owe {amount} to {other}</source>
   <translation>Debes {amount} a {other}</translation>
  </message>
  <message>
   <source>You own the oranges and the greens, and have cash in hand. See where your rivals stand, spend as you think best, and then end your turn.</source>
   <translation>Tienes las naranjas y las verdes, y dinero en la mano. Mira dónde están tus rivales, gasta como creas mejor y termina el turno.</translation>
  </message>
  <message>
   <source>You paid a fine of {amount}</source>
   <translation>Pagaste una multa de {amount}</translation>
  </message>
  <message>
   <source>You paid off {deeds}</source>
   <translation>Deshipotecaste {deeds}</translation>
  </message>
  <message>
   <source>You paid {amount}</source>
   <translation>Pagaste {amount}</translation>
  </message>
  <message>
   <source>You paid {amount} in tax</source>
   <translation>Pagaste {amount} de impuestos</translation>
  </message>
  <message>
   <source>You paid {amount} to {other}</source>
   <translation>Pagaste {amount} a {other}</translation>
  </message>
  <message>
   <source>You placed {what}: {points}</source>
   <translation>Colocaste {what}: {points}</translation>
  </message>
  <message>
   <source>You refused {other}’s offer</source>
   <translation>Rechazaste la oferta de {other}</translation>
  </message>
  <message>
   <source>You resigned</source>
   <translation>Abandonaste la partida</translation>
  </message>
  <message>
   <source>You return a library book, nine years late.</source>
   <translation>Devuelves un libro a la biblioteca con nueve años de retraso.</translation>
  </message>
  <message>
   <source>You reviewed it on {day}.</source>
   <translation>La analizaste el {day}.</translation>
  </message>
  <message>
   <source>You ride free.</source>
   <translation>Viajas gratis.</translation>
  </message>
  <message>
   <source>You rolled no double, in jail</source>
   <translation>No sacaste dobles en la cárcel</translation>
  </message>
  <message>
   <source>You sell the exercise bicycle, as good as new.</source>
   <translation>Vendes la bicicleta estática, como nueva.</translation>
  </message>
  <message>
   <source>You show the children how a cartwheel is done.</source>
   <translation>Enseñas a los niños cómo se hace la voltereta lateral.</translation>
  </message>
  <message>
   <source>You sold {buildings} on {group}</source>
   <translation>Vendiste {buildings} de {group}</translation>
  </message>
  <message>
   <source>You sold {what}: {points}</source>
   <translation>Vendiste {what}: {points}</translation>
  </message>
  <message>
   <source>You still collect rent in jail. To leave, roll a double, pay the fine or use a jail card; after three failed rolls you must pay. Use your card, or pay if you would rather keep it.</source>
   <translation>En la cárcel sigues cobrando. Se sale con dobles, pagando la multa o con una carta; tras tres tiradas fallidas hay que pagar. Usa tu carta, o paga si prefieres guardarla.</translation>
  </message>
  <message>
   <source>You take over a duchy for the last two phases.</source>
   <translation>Te haces cargo de un ducado en las dos últimas fases.</translation>
  </message>
  <message>
   <source>You take {estate}.</source>
   <translation>Te quedas con {estate}.</translation>
  </message>
  <message>
   <source>You took {square} from {other}</source>
   <translation>Recibiste {square} de {other}</translation>
  </message>
  <message>
   <source>You traded with {other}</source>
   <translation>Hiciste un trato con {other}</translation>
  </message>
  <message>
   <source>You want the ship in depot 1, but have no 1. Each worker turns a die up or down by one, and the numbers go round: after 6 comes 1, and before 1 comes 6. Take the ship, and your worker is spent on the 6.</source>
   <translation>Quieres el barco del depósito 1, pero no tienes un 1. Cada trabajador sube o baja un dado en uno, y los números dan la vuelta: tras el 6 viene el 1, y antes del 1, el 6. Toma el barco: tu trabajador se gasta en el 6.</translation>
  </message>
  <message>
   <source>You water the neighbours' plants, and most survive.</source>
   <translation>Riegas las plantas de los vecinos, y casi todas sobreviven.</translation>
  </message>
  <message>
   <source>You went bankrupt</source>
   <translation>Caíste en bancarrota</translation>
  </message>
  <message>
   <source>You went to jail</source>
   <translation>Fuiste a la cárcel</translation>
  </message>
  <message>
   <source>You win, with 12 points for three watchtowers! Now play a whole game, with a coach beside you. Press A at any time for the player aid.</source>
   <translation>¡Ganas, con 12 puntos por tres torres! Ahora juega una partida entera, con un entrenador al lado. Pulsa A cuando quieras ver la hoja de ayuda.</translation>
  </message>
  <message>
   <source>You won the bonus for {colour:lower}: {points}</source>
   <translation>Ganaste la bonificación de {colour:lower}: {points}</translation>
  </message>
  <message>
   <source>You won the pot of {amount}</source>
   <translation>Te llevaste el bote de {amount}</translation>
  </message>
  <message>
   <source>You won {square} for {amount}</source>
   <translation>Te adjudicaste {square} por {amount}</translation>
  </message>
  <message>
   <source>You would have {amount} left.</source>
   <translation>Te quedarías con {amount}.</translation>
  </message>
  <message>
   <source>You {deeds}</source>
   <translation>{deeds}</translation>
  </message>
  <message>
   <source>Your aunt arrives at noon, with eleven suitcases.</source>
   <translation>Tu tía llega a mediodía, con once maletas.</translation>
  </message>
  <message>
   <source>Your cat is cast in an advertisement.</source>
   <translation>Fichan a tu gato para un anuncio.</translation>
  </message>
  <message>
   <source>Your chickens would score 14, but there are other things to place. Which points might be gone by next round?</source>
   <translation>Tus gallinas darían 14 puntos, pero hay más cosas que colocar. ¿Qué puntos podrían haber volado en la próxima ronda?</translation>
  </message>
  <message>
   <source>Your duchy has no space left for this tile.</source>
   <translation>En tu ducado ya no queda sitio para esta loseta.</translation>
  </message>
  <message>
   <source>Your first attempt counts.</source>
   <translation>Cuenta el primer intento.</translation>
  </message>
  <message>
   <source>Your first castle</source>
   <translation>Tu primer castillo</translation>
  </message>
  <message>
   <source>Your first castle is already placed.</source>
   <translation>Tu primer castillo ya está colocado.</translation>
  </message>
  <message>
   <source>Your friend</source>
   <translation>Quien te reta</translation>
  </message>
  <message>
   <source>Your friend {result}.</source>
   <translation>Quien te reta: {result}.</translation>
  </message>
  <message>
   <source>Your games</source>
   <translation>Tus partidas</translation>
  </message>
  <message>
   <source>Your last castle space is still empty, and she may take the bonus. It needs a 4.</source>
   <translation>Tu última casilla de castillo sigue vacía, y ella puede llevarse la bonificación. Esa casilla pide un 4.</translation>
  </message>
  <message>
   <source>Your level: {level}</source>
   <translation>Tu nivel: {level}</translation>
  </message>
  <message>
   <source>Your level: {level} ({change}).</source>
   <translation>Tu nivel: {level} ({change}).</translation>
  </message>
  <message>
   <source>Your midnight serenade was under the wrong window.</source>
   <translation>Diste la serenata bajo el balcón equivocado.</translation>
  </message>
  <message>
   <source>Your move is on its way…</source>
   <translation>Tu jugada va de camino…</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>Tu nombre</translation>
  </message>
  <message>
   <source>Your nephew takes up the tuba. You promised lessons.</source>
   <translation>A tu sobrino le da por la tuba. Le prometiste las clases.</translation>
  </message>
  <message>
   <source>Your offer will keep, under Trade.</source>
   <translation>Tu oferta se guarda en Negociar.</translation>
  </message>
  <message>
   <source>Your omelette comes third in a field of three.</source>
   <translation>Tu tortilla queda tercera. Se presentaban tres.</translation>
  </message>
  <message>
   <source>Your own</source>
   <translation>Es tuya</translation>
  </message>
  <message>
   <source>Your own last move needs no consent, unless it rolled or drew, or someone has moved.</source>
   <translation>Tu última jugada no necesita permiso, salvo que hayas tirado o robado, o que alguien haya jugado después.</translation>
  </message>
  <message>
   <source>Your reports have found no mistake.</source>
   <translation>Tus informes no han encontrado ningún error.</translation>
  </message>
  <message>
   <source>Your rival has built too, and you are low on cash. Roll, and hope.</source>
   <translation>Tu rival también ha construido, y andas mal de dinero. Tira y cruza los dedos.</translation>
  </message>
  <message>
   <source>Your rival has outbid you. Raise by as much as you like. The street’s price is {amount}.</source>
   <translation>Tu rival ha pujado más. Sube cuanto quieras. El precio de la calle es {amount}.</translation>
  </message>
  <message>
   <source>Your rival is bankrupt, and you win. Hover over anything to see its rule, and ask for a hint whenever you like.</source>
   <translation>Tu rival cae en bancarrota: ¡has ganado! Deja el puntero sobre cualquier cosa para ver su regla, y pide una pista cuando quieras.</translation>
  </message>
  <message>
   <source>Your rival is coming round the corner. End your turn.</source>
   <translation>Tu rival está a la vuelta de la esquina. Termina el turno.</translation>
  </message>
  <message>
   <source>Your rival keeps a big herd, and with a worker their 5 reaches depot 6.</source>
   <translation>Tu rival tiene un gran rebaño, y con un trabajador su 5 llega al depósito 6.</translation>
  </message>
  <message>
   <source>Your rival landed on your street and paid you rent. That is the heart of the game: buy deeds, and collect.</source>
   <translation>Tu rival ha caído en tu calle y te ha pagado el alquiler. De eso va el juego: comprar propiedades y cobrar.</translation>
  </message>
  <message>
   <source>Your rival wants {station} instead. It is worth that to you: accept.</source>
   <translation>Tu rival prefiere {station}. Te compensa: acepta.</translation>
  </message>
  <message>
   <source>Your seat is now open in another window or on another computer.</source>
   <translation>Tu asiento está ahora abierto en otra ventana o en otro ordenador.</translation>
  </message>
  <message>
   <source>Your seat is open in another window</source>
   <translation>Tu asiento está abierto en otra ventana</translation>
  </message>
  <message>
   <source>Your seat is ready, {name}</source>
   <translation>¡A la mesa, {name}!</translation>
  </message>
  <message>
   <source>Your ships may load at two neighbouring depots.</source>
   <translation>Tus barcos pueden cargar en dos depósitos vecinos.</translation>
  </message>
  <message>
   <source>Your storage is empty.</source>
   <translation>Tu reserva está vacía.</translation>
  </message>
  <message>
   <source>Your storage is full. Drop the new tile on the one to discard.</source>
   <translation>Tu reserva está llena. Suelta la loseta nueva sobre la que quieras descartar.</translation>
  </message>
  <message>
   <source>Your token</source>
   <translation>Tu ficha</translation>
  </message>
  <message>
   <source>Your token is {token}.</source>
   <translation>Tu ficha es {token}.</translation>
  </message>
  <message>
   <source>Your towns may hold several buildings of the same kind.</source>
   <translation>Tus ciudades admiten varios edificios del mismo tipo.</translation>
  </message>
  <message>
   <source>Your turn</source>
   <translation>Te toca</translation>
  </message>
  <message>
   <source>Your turn: {code}</source>
   <translation>Te toca: {code}</translation>
  </message>
  <message>
   <source>Your umbrella is still in the café.</source>
   <translation>Tu paraguas sigue en la cafetería.</translation>
  </message>
  <message>
   <source>Yours, {amount} worse: {move}.</source>
   <translation>La tuya, {amount} peor: {move}.</translation>
  </message>
  <message>
   <source>You’re in my sights.</source>
   <translation>Te tengo a tiro.</translation>
  </message>
  <message>
   <source>You’re learning.</source>
   <translation>Vas aprendiendo.</translation>
  </message>
  <message>
   <source>a bank</source>
   <translation>un banco</translation>
  </message>
  <message>
   <source>a boarding house</source>
   <translation>una casa de huéspedes</translation>
  </message>
  <message>
   <source>a castle</source>
   <translation>un castillo</translation>
  </message>
  <message>
   <source>a church</source>
   <translation>una iglesia</translation>
  </message>
  <message>
   <source>a city hall</source>
   <translation>un ayuntamiento</translation>
  </message>
  <message>
   <source>a hotel</source>
   <translation>un hotel</translation>
  </message>
  <message>
   <source>a house</source>
   <translation>una casa</translation>
  </message>
  <message>
   <source>a market</source>
   <translation>un mercado</translation>
  </message>
  <message>
   <source>a mine</source>
   <translation>una mina</translation>
  </message>
  <message>
   <source>a ship</source>
   <translation>un barco</translation>
  </message>
  <message>
   <source>a tile</source>
   <translation>una loseta</translation>
  </message>
  <message>
   <source>a warehouse</source>
   <translation>un almacén</translation>
  </message>
  <message>
   <source>a watchtower</source>
   <translation>una torre de vigilancia</translation>
  </message>
  <message>
   <source>a workshop</source>
   <translation>una carpintería</translation>
  </message>
  <message>
   <source>a {number}</source>
   <comment>a die</comment>
   <translation>un {number}</translation>
  </message>
  <message>
   <source>against {rivals}</source>
   <translation>contra {rivals}</translation>
  </message>
  <message numerus="yes">
   <source>and {n} more steps</source>
   <translation>
    <numerusform>y {n} paso más</numerusform>
    <numerusform>y {n} pasos más</numerusform>
   </translation>
  </message>
  <message>
   <source>any die</source>
   <translation>cualquier dado</translation>
  </message>
  <message>
   <source>any die but a {number}</source>
   <translation>cualquier dado menos el {number}</translation>
  </message>
  <message>
   <source>bot</source>
   <translation>bot</translation>
  </message>
  <message>
   <source>bought {what}</source>
   <translation>compró {what}</translation>
  </message>
  <message>
   <source>bought {what}</source>
   <comment>you</comment>
   <translation>compraste {what}</translation>
  </message>
  <message>
   <source>by placing {tile}</source>
   <translation>al colocar {tile}</translation>
  </message>
  <message>
   <source>cheese</source>
   <translation>queso</translation>
  </message>
  <message>
   <source>dice × {figure}</source>
   <translation>tirada × {figure}</translation>
  </message>
  <message>
   <source>discarded {what}</source>
   <translation>descartó {what}</translation>
  </message>
  <message>
   <source>discarded {what}</source>
   <comment>you</comment>
   <translation>descartaste {what}</translation>
  </message>
  <message>
   <source>discarding {tile}</source>
   <translation>descartando {tile}</translation>
  </message>
  <message>
   <source>easy</source>
   <comment>level</comment>
   <translation>fácil</translation>
  </message>
  <message>
   <source>ended level</source>
   <translation>empate</translation>
  </message>
  <message>
   <source>expert</source>
   <comment>level</comment>
   <translation>experto</translation>
  </message>
  <message>
   <source>fish</source>
   <translation>pescado</translation>
  </message>
  <message>
   <source>for a debt of {amount}</source>
   <translation>por una deuda de {amount}</translation>
  </message>
  <message>
   <source>for {price}</source>
   <translation>por {price}</translation>
  </message>
  <message>
   <source>from a position</source>
   <translation>desde una posición</translation>
  </message>
  <message>
   <source>grapes</source>
   <translation>uva</translation>
  </message>
  <message>
   <source>hard</source>
   <comment>level</comment>
   <translation>difícil</translation>
  </message>
  <message>
   <source>hired {what}</source>
   <translation>contrató {what}</translation>
  </message>
  <message>
   <source>hired {what}</source>
   <comment>you</comment>
   <translation>contrataste {what}</translation>
  </message>
  <message>
   <source>in progress</source>
   <translation>en curso</translation>
  </message>
  <message>
   <source>it chose a move that the rules refuse</source>
   <translation>eligió una jugada que las reglas no permiten</translation>
  </message>
  <message>
   <source>it comes from a newer version of Sobremesa.</source>
   <translation>es de una versión más reciente de Sobremesa.</translation>
  </message>
  <message>
   <source>it holds a game that this version does not have.</source>
   <translation>es de un juego que esta versión no incluye.</translation>
  </message>
  <message>
   <source>it is damaged.</source>
   <translation>está dañado.</translation>
  </message>
  <message>
   <source>it is empty.</source>
   <translation>está vacío.</translation>
  </message>
  <message>
   <source>it is far larger than any real game.</source>
   <translation>es mucho más grande que cualquier partida real.</translation>
  </message>
  <message>
   <source>it is not a Sobremesa save.</source>
   <translation>no es una partida de Sobremesa.</translation>
  </message>
  <message>
   <source>it took too long</source>
   <translation>tardó demasiado</translation>
  </message>
  <message>
   <source>its process ended</source>
   <translation>su proceso terminó</translation>
  </message>
  <message>
   <source>level</source>
   <comment>neither ahead nor behind</comment>
   <translation>en empate</translation>
  </message>
  <message>
   <source>level {rating}</source>
   <translation>nivel {rating}</translation>
  </message>
  <message>
   <source>line {line} is damaged.</source>
   <translation>la línea {line} está dañada.</translation>
  </message>
  <message>
   <source>loaded {what}</source>
   <translation>cargó {what}</translation>
  </message>
  <message>
   <source>loaded {what}</source>
   <comment>you</comment>
   <translation>cargaste {what}</translation>
  </message>
  <message>
   <source>lost by {amount}</source>
   <translation>derrota por {amount}</translation>
  </message>
  <message>
   <source>lost in round {round}</source>
   <translation>derrota en la ronda {round}</translation>
  </message>
  <message>
   <source>luck {luck}</source>
   <translation>suerte {luck}</translation>
  </message>
  <message>
   <source>medium</source>
   <comment>level</comment>
   <translation>medio</translation>
  </message>
  <message>
   <source>mines paid {gains}</source>
   <translation>las minas dieron {gains}</translation>
  </message>
  <message>
   <source>monastery {number}</source>
   <translation>el monasterio {number}</translation>
  </message>
  <message>
   <source>no buildings</source>
   <translation>0 edificios</translation>
  </message>
  <message>
   <source>no rated rival</source>
   <translation>sin rival con nivel</translation>
  </message>
  <message>
   <source>not known yet</source>
   <translation>aún no se sabe</translation>
  </message>
  <message>
   <source>not played yet</source>
   <translation>sin jugar</translation>
  </message>
  <message>
   <source>nothing</source>
   <translation>nada</translation>
  </message>
  <message>
   <source>nothing</source>
   <comment>to load</comment>
   <translation>0 bienes</translation>
  </message>
  <message>
   <source>now</source>
   <translation>ahora</translation>
  </message>
  <message>
   <source>placed {what}</source>
   <translation>colocó {what}</translation>
  </message>
  <message>
   <source>placed {what}</source>
   <comment>you</comment>
   <translation>colocaste {what}</translation>
  </message>
  <message>
   <source>playing it now…</source>
   <translation>la está jugando…</translation>
  </message>
  <message>
   <source>plays first</source>
   <translation>empieza</translation>
  </message>
  <message>
   <source>pottery</source>
   <translation>cerámica</translation>
  </message>
  <message>
   <source>pts</source>
   <translation>ptos.</translation>
  </message>
  <message>
   <source>random</source>
   <comment>level</comment>
   <translation>al azar</translation>
  </message>
  <message numerus="yes">
   <source>reading {n} more…</source>
   <translation>
    <numerusform>leyendo {n} más…</numerusform>
    <numerusform>leyendo {n} más…</numerusform>
   </translation>
  </message>
  <message>
   <source>row {row}, space {space}</source>
   <translation>fila {row}, casilla {space}</translation>
  </message>
  <message>
   <source>shown when you have finished</source>
   <translation>lo verás cuando termines</translation>
  </message>
  <message>
   <source>silk</source>
   <translation>seda</translation>
  </message>
  <message>
   <source>slot {number}</source>
   <translation>hueco {number}</translation>
  </message>
  <message>
   <source>sold {what}</source>
   <translation>vendió {what}</translation>
  </message>
  <message>
   <source>sold {what}</source>
   <comment>you</comment>
   <translation>vendiste {what}</translation>
  </message>
  <message>
   <source>the Chance jail card</source>
   <translation>la carta para salir de la cárcel (Suerte)</translation>
  </message>
  <message>
   <source>the Community Chest jail card</source>
   <translation>la carta para salir de la cárcel (Caja)</translation>
  </message>
  <message>
   <source>the animals</source>
   <translation>los animales</translation>
  </message>
  <message>
   <source>the bank</source>
   <comment>building</comment>
   <translation>el banco</translation>
  </message>
  <message>
   <source>the bicycle</source>
   <translation>la bicicleta</translation>
  </message>
  <message>
   <source>the boarding house</source>
   <translation>la casa de huéspedes</translation>
  </message>
  <message>
   <source>the browns</source>
   <translation>las marrones</translation>
  </message>
  <message>
   <source>the buildings</source>
   <translation>los edificios</translation>
  </message>
  <message>
   <source>the bus</source>
   <translation>el autobús</translation>
  </message>
  <message>
   <source>the castle</source>
   <translation>el castillo</translation>
  </message>
  <message>
   <source>the castles</source>
   <translation>los castillos</translation>
  </message>
  <message>
   <source>the cat</source>
   <translation>el gato</translation>
  </message>
  <message>
   <source>the church</source>
   <translation>la iglesia</translation>
  </message>
  <message>
   <source>the city hall</source>
   <translation>el ayuntamiento</translation>
  </message>
  <message>
   <source>the crown</source>
   <translation>la corona</translation>
  </message>
  <message>
   <source>the dark blues</source>
   <translation>las azules</translation>
  </message>
  <message>
   <source>the disk is full.</source>
   <translation>el disco está lleno.</translation>
  </message>
  <message>
   <source>the folder is gone.</source>
   <translation>la carpeta ya no existe.</translation>
  </message>
  <message>
   <source>the folder is read-only.</source>
   <translation>la carpeta es de solo lectura.</translation>
  </message>
  <message>
   <source>the greens</source>
   <translation>las verdes</translation>
  </message>
  <message>
   <source>the guitar</source>
   <translation>la guitarra</translation>
  </message>
  <message>
   <source>the last hotel</source>
   <translation>el último hotel</translation>
  </message>
  <message>
   <source>the last house</source>
   <translation>la última casa</translation>
  </message>
  <message>
   <source>the light blues</source>
   <translation>las celestes</translation>
  </message>
  <message>
   <source>the market</source>
   <translation>el mercado</translation>
  </message>
  <message>
   <source>the mine</source>
   <translation>la mina</translation>
  </message>
  <message>
   <source>the mines</source>
   <translation>las minas</translation>
  </message>
  <message>
   <source>the monasteries</source>
   <translation>los monasterios</translation>
  </message>
  <message>
   <source>the oranges</source>
   <translation>las naranjas</translation>
  </message>
  <message>
   <source>the owl</source>
   <translation>el búho</translation>
  </message>
  <message>
   <source>the pinks</source>
   <translation>las rosas</translation>
  </message>
  <message>
   <source>the reds</source>
   <translation>las rojas</translation>
  </message>
  <message>
   <source>the rocket</source>
   <translation>el cohete</translation>
  </message>
  <message>
   <source>the sailboat</source>
   <translation>el velero</translation>
  </message>
  <message>
   <source>the ship</source>
   <translation>el barco</translation>
  </message>
  <message>
   <source>the ships</source>
   <translation>los barcos</translation>
  </message>
  <message>
   <source>the system cannot read it.</source>
   <translation>el sistema no puede leerlo.</translation>
  </message>
  <message>
   <source>the teapot</source>
   <translation>la tetera</translation>
  </message>
  <message>
   <source>the tycoon</source>
   <translation>el magnate</translation>
  </message>
  <message>
   <source>the warehouse</source>
   <translation>el almacén</translation>
  </message>
  <message>
   <source>the watchtower</source>
   <translation>la torre de vigilancia</translation>
  </message>
  <message>
   <source>the workshop</source>
   <translation>la carpintería</translation>
  </message>
  <message>
   <source>the yellows</source>
   <translation>las amarillas</translation>
  </message>
  <message>
   <source>the {n} chickens</source>
   <translation>las {n} gallinas</translation>
  </message>
  <message>
   <source>the {n} cows</source>
   <translation>las {n} vacas</translation>
  </message>
  <message>
   <source>the {n} pigs</source>
   <translation>los {n} cerdos</translation>
  </message>
  <message>
   <source>the {n} sheep</source>
   <translation>las {n} ovejas</translation>
  </message>
  <message>
   <source>there is no such file.</source>
   <translation>el archivo no existe.</translation>
  </message>
  <message>
   <source>took {what}</source>
   <translation>tomó {what}</translation>
  </message>
  <message>
   <source>took {what}</source>
   <comment>you</comment>
   <translation>tomaste {what}</translation>
  </message>
  <message>
   <source>wheat</source>
   <translation>trigo</translation>
  </message>
  <message>
   <source>with help</source>
   <translation>con ayuda</translation>
  </message>
  <message>
   <source>with the {die}</source>
   <translation>con el {die}</translation>
  </message>
  <message numerus="yes">
   <source>with the {die} and {n} workers</source>
   <translation>
    <numerusform>con el {die} y {n} trabajador</numerusform>
    <numerusform>con el {die} y {n} trabajadores</numerusform>
   </translation>
  </message>
  <message>
   <source>with {estate} as spoils</source>
   <translation>con {estate} de botín</translation>
  </message>
  <message>
   <source>won by {amount}</source>
   <translation>victoria por {amount}</translation>
  </message>
  <message numerus="yes">
   <source>won in {n} rounds</source>
   <translation>
    <numerusform>victoria en {n} ronda</numerusform>
    <numerusform>victoria en {n} rondas</numerusform>
   </translation>
  </message>
  <message>
   <source>your friend</source>
   <translation>quien te reta</translation>
  </message>
  <message>
   <source>{alternative} breaks up {group}.</source>
   <translation>{alternative} rompe el grupo de {group}.</translation>
  </message>
  <message>
   <source>{alternative} costs {amount} at {square}.</source>
   <translation>{alternative} cuesta {amount} en {square}.</translation>
  </message>
  <message>
   <source>{alternative} cuts the rent of {square} from {before} to {after}.</source>
   <translation>{alternative} baja el alquiler de {square} de {before} a {after}.</translation>
  </message>
  <message>
   <source>{alternative} gives {square} to {rival}, who then has {count} of that set.</source>
   <translation>{alternative} le da {square} a {rival}, que junta {count} de ese grupo.</translation>
  </message>
  <message>
   <source>{alternative} leaves only {cash}, and {square} charges {rent}.</source>
   <translation>{alternative} solo deja {cash}, y {square} cobra {rent}.</translation>
  </message>
  <message numerus="yes">
   <source>{alternative} leaves {cash}, and {n} rolls in 36 cost more: up to {rent} at {square}.</source>
   <translation>
    <numerusform>{alternative} deja {cash}, y una de cada 36 tiradas cuesta más: {rent} en {square}.</numerusform>
    <numerusform>{alternative} deja {cash}, y {n} de cada 36 tiradas cuestan más: hasta {rent} en {square}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{alternative} lets {rival} complete {group}, with cash for {n} houses.</source>
   <translation>
    <numerusform>Con {alternative:lower}, {rival} completa {group} y tiene dinero para una casa.</numerusform>
    <numerusform>Con {alternative:lower}, {rival} completa {group} y tiene dinero para {n} casas.</numerusform>
   </translation>
  </message>
  <message>
   <source>{alternative} lets {rival} complete {group}.</source>
   <translation>Con {alternative:lower}, {rival} completa {group}.</translation>
  </message>
  <message>
   <source>{alternative} stores {tile}, for which no space is in reach yet.</source>
   <translation>{alternative} guarda {tile}, y aún no hay casilla al alcance para esa loseta.</translation>
  </message>
  <message>
   <source>{alternative} stores {tile}, for which the duchy has no room.</source>
   <translation>{alternative} guarda {tile}, y el ducado no tiene sitio para esa loseta.</translation>
  </message>
  <message>
   <source>{alternative} throws away {tile}, for which the duchy still has room.</source>
   <translation>{alternative} descarta {tile}, y el ducado aún tiene sitio para esa loseta.</translation>
  </message>
  <message>
   <source>{amount} still to raise</source>
   <translation>Falta reunir {amount}</translation>
  </message>
  <message>
   <source>{bonus} for the bonus tile, and {rest} for the tile and its region.</source>
   <translation>{bonus} por la bonificación y {rest} por la loseta y su área.</translation>
  </message>
  <message>
   <source>{buildings} on {group}</source>
   <translation>{buildings} en {group}</translation>
  </message>
  <message numerus="yes">
   <source>{cause} {names} are the richest, and share the win.</source>
   <translation>
    <numerusform>{cause} {names} tiene el mayor patrimonio, y gana.</numerusform>
    <numerusform>{cause} {names} tienen el mayor patrimonio, y comparten la victoria.</numerusform>
   </translation>
  </message>
  <message>
   <source>{chance} to win</source>
   <translation>{chance} de ganar</translation>
  </message>
  <message>
   <source>{change} by luck</source>
   <translation>{change} por azar</translation>
  </message>
  <message numerus="yes">
   <source>{counts} in {n} decisions</source>
   <translation>
    <numerusform>{counts} en {n} decisión</numerusform>
    <numerusform>{counts} en {n} decisiones</numerusform>
   </translation>
  </message>
  <message>
   <source>{days} d {hours} h</source>
   <translation>{days} d {hours} h</translation>
  </message>
  <message>
   <source>{done} of {all} · from games without help</source>
   <translation>{done} de {all} · en partidas sin ayuda</translation>
  </message>
  <message>
   <source>{done} of {count} steps done</source>
   <translation>{done} de {count} pasos hechos</translation>
  </message>
  <message>
   <source>{expert}, the expert, plays them in your seat too.</source>
   <translation>{expert}, la experta, también los juega en tu asiento.</translation>
  </message>
  <message>
   <source>{figure} Fr</source>
   <translation>{figure} Fr</translation>
  </message>
  <message>
   <source>{figure} points</source>
   <comment>with decimals</comment>
   <translation>{figure} puntos</translation>
  </message>
  <message>
   <source>{figure} pts</source>
   <translation>{figure} ptos.</translation>
  </message>
  <message>
   <source>{figure} times the dice</source>
   <translation>{figure} veces la tirada</translation>
  </message>
  <message>
   <source>{figure} · played in the game</source>
   <translation>{figure} · la de la partida</translation>
  </message>
  <message>
   <source>{figure}%</source>
   <translation>{figure} %</translation>
  </message>
  <message>
   <source>{first}, {second} and {third}</source>
   <translation>{first}, {second} y {third}</translation>
  </message>
  <message numerus="yes">
   <source>{found} of {n} games</source>
   <translation>
    <numerusform>{found} de {n} partida</numerusform>
    <numerusform>{found} de {n} partidas</numerusform>
   </translation>
  </message>
  <message>
   <source>{gain} to you</source>
   <translation>{gain} a ti</translation>
  </message>
  <message>
   <source>{gain} to {name}</source>
   <translation>{gain} a {name}</translation>
  </message>
  <message>
   <source>{games} · about as strong as {name}</source>
   <translation>{games} · a la altura de {name}</translation>
  </message>
  <message>
   <source>{games} · still a guess</source>
   <translation>{games} · aún provisional</translation>
  </message>
  <message>
   <source>{game} against easy bots, at once</source>
   <translation>{game} contra bots fáciles, sin más</translation>
  </message>
  <message>
   <source>{gap} better than {name}</source>
   <translation>{gap} mejor que {name}</translation>
  </message>
  <message>
   <source>{gap} short of {name}</source>
   <translation>A {gap} de {name}</translation>
  </message>
  <message>
   <source>{given} for {taken}</source>
   <translation>{given} por {taken}</translation>
  </message>
  <message>
   <source>{greeting} The game starts when you are ready.</source>
   <translation>{greeting} La partida empieza cuando quieras.</translation>
  </message>
  <message>
   <source>{group}: sell down to {buildings} on each street</source>
   <translation>{group}: vender hasta dejar {buildings} en cada calle</translation>
  </message>
  <message numerus="yes">
   <source>{group}: sell {n} buildings</source>
   <translation>
    <numerusform>{group}: vender {n} edificio</numerusform>
    <numerusform>{group}: vender {n} edificios</numerusform>
   </translation>
  </message>
  <message>
   <source>{group}: the game waits until you are done.</source>
   <translation>{group}: la partida espera a que termines.</translation>
  </message>
  <message>
   <source>{group}: the others play on meanwhile.</source>
   <translation>{group}: los demás siguen jugando mientras tanto.</translation>
  </message>
  <message>
   <source>{group}: {buildings} on each</source>
   <translation>{group}: {buildings} en cada calle</translation>
  </message>
  <message>
   <source>{hours} h {minutes} min</source>
   <translation>{hours} h {minutes} min</translation>
  </message>
  <message>
   <source>{house} and {hotel}</source>
   <translation>{house} y {hotel}</translation>
  </message>
  <message>
   <source>{loss} a decision</source>
   <translation>{loss} por decisión</translation>
  </message>
  <message>
   <source>{loss} lost per decision</source>
   <translation>{loss} de pérdida por decisión</translation>
  </message>
  <message>
   <source>{minutes} min</source>
   <translation>{minutes} min</translation>
  </message>
  <message>
   <source>{names} share the win!</source>
   <translation>¡{names} comparten la victoria!</translation>
  </message>
  <message numerus="yes">
   <source>{names} want to play on.</source>
   <translation>
    <numerusform>{names} quiere seguir jugando.</numerusform>
    <numerusform>{names} quieren seguir jugando.</numerusform>
   </translation>
  </message>
  <message>
   <source>{name} (bot)</source>
   <translation>{name} (bot)</translation>
  </message>
  <message>
   <source>{name} ({level:lower})</source>
   <translation>{name} ({level:lower})</translation>
  </message>
  <message>
   <source>{name} accepts.</source>
   <translation>{name} acepta.</translation>
  </message>
  <message>
   <source>{name} agrees</source>
   <translation>{name} acepta</translation>
  </message>
  <message>
   <source>{name} asked the coach.</source>
   <translation>{name} ha consultado al entrenador.</translation>
  </message>
  <message>
   <source>{name} asks for an undo. Waiting for {names}.</source>
   <translation>{name} pide deshacer. Esperando a {names}.</translation>
  </message>
  <message>
   <source>{name} asks the others to end the game here…</source>
   <translation>{name} propone terminar aquí la partida…</translation>
  </message>
  <message>
   <source>{name} asks to end the game here. Waiting for {names}.</source>
   <translation>{name} pide terminar aquí la partida. Esperando a {names}.</translation>
  </message>
  <message>
   <source>{name} asks {price} for {square}.</source>
   <translation>{name} pide {price} por {square}.</translation>
  </message>
  <message>
   <source>{name} bids {amount}.</source>
   <translation>{name} puja {amount}.</translation>
  </message>
  <message>
   <source>{name} bought {square} for {amount}</source>
   <translation>{name} compró {square} por {amount}</translation>
  </message>
  <message>
   <source>{name} builds a hotel on {square}.</source>
   <translation>{name} construye un hotel en {square}.</translation>
  </message>
  <message>
   <source>{name} builds a house on {square}.</source>
   <translation>{name} construye una casa en {square}.</translation>
  </message>
  <message>
   <source>{name} built {buildings} on {group}</source>
   <translation>{name} construyó {buildings} en {group}</translation>
  </message>
  <message>
   <source>{name} buys {square} for {amount}.</source>
   <translation>{name} compra {square} por {amount}.</translation>
  </message>
  <message>
   <source>{name} buys {tile} for {price}.</source>
   <translation>{name} compra {tile} por {price}.</translation>
  </message>
  <message>
   <source>{name} can place it with a {numbers}.</source>
   <translation>{name} puede colocar esta loseta con un {numbers}.</translation>
  </message>
  <message>
   <source>{name} can still pay, by selling and mortgaging.</source>
   <translation>{name} aún puede pagar, vendiendo e hipotecando.</translation>
  </message>
  <message>
   <source>{name} cannot cover the price, so the sale waits.</source>
   <translation>{name} no puede cubrir el precio, así que la venta se aplaza.</translation>
  </message>
  <message>
   <source>{name} collected {amount}</source>
   <translation>{name} cobró {amount}</translation>
  </message>
  <message>
   <source>{name} collected {amount} at GO</source>
   <translation>{name} cobró {amount} en la Salida</translation>
  </message>
  <message>
   <source>{name} collects a salary of {amount}.</source>
   <translation>{name} cobra {amount} de sueldo.</translation>
  </message>
  <message>
   <source>{name} collects {amount}.</source>
   <translation>{name} cobra {amount}.</translation>
  </message>
  <message>
   <source>{name} completed {group}</source>
   <translation>{name} completó {group}</translation>
  </message>
  <message>
   <source>{name} could not pay the bank in round {round}.</source>
   <translation>{name} no pudo pagar al banco en la ronda {round}.</translation>
  </message>
  <message>
   <source>{name} could not pay the bank's fee on the mortgaged deeds.</source>
   <translation>{name} no podría pagar a la banca el recargo de las propiedades hipotecadas.</translation>
  </message>
  <message>
   <source>{name} could not pay {amount}.</source>
   <translation>{name} no pudo pagar {amount}.</translation>
  </message>
  <message>
   <source>{name} discards {tile}.</source>
   <translation>{name} descarta {tile}.</translation>
  </message>
  <message>
   <source>{name} does not buy {square}.</source>
   <translation>{name} no compra {square}.</translation>
  </message>
  <message>
   <source>{name} does not claim {amount} in rent.</source>
   <translation>{name} no reclama {amount} de alquiler.</translation>
  </message>
  <message>
   <source>{name} does not hold that jail card.</source>
   <translation>{name} no tiene esa carta para salir de la cárcel.</translation>
  </message>
  <message>
   <source>{name} does not own that deed.</source>
   <translation>Esa propiedad no es de {name}.</translation>
  </message>
  <message>
   <source>{name} drew a jail card</source>
   <translation>{name} sacó una carta para salir de la cárcel</translation>
  </message>
  <message>
   <source>{name} drew from {deck}</source>
   <translation>{name} sacó una carta de {deck}</translation>
  </message>
  <message>
   <source>{name} failed to move ({cause}), so a legal move was played instead.</source>
   <translation>{name} no ha podido jugar ({cause}), así que se ha hecho una jugada válida en su lugar.</translation>
  </message>
  <message>
   <source>{name} finished a region: {points}</source>
   <translation>{name} completó un área: {points}</translation>
  </message>
  <message>
   <source>{name} finishes a region: {points}.</source>
   <translation>{name} completa un área: {points}.</translation>
  </message>
  <message>
   <source>{name} finishes {place} of {count}</source>
   <translation>{name} acaba en {place} lugar de {count}</translation>
  </message>
  <message>
   <source>{name} founds a first castle.</source>
   <translation>{name} funda su primer castillo.</translation>
  </message>
  <message>
   <source>{name} gets {gain} from mines.</source>
   <translation>{name} saca {gain} de sus minas.</translation>
  </message>
  <message>
   <source>{name} gets {gain}.</source>
   <translation>{name} recibe {gain}.</translation>
  </message>
  <message>
   <source>{name} gives</source>
   <translation>{name} da</translation>
  </message>
  <message>
   <source>{name} goes first.</source>
   <translation>Empieza {name}.</translation>
  </message>
  <message>
   <source>{name} goes to jail for a third double.</source>
   <translation>{name} va a la cárcel por sacar dobles tres veces.</translation>
  </message>
  <message>
   <source>{name} goes to jail.</source>
   <translation>{name} va a la cárcel.</translation>
  </message>
  <message>
   <source>{name} got out of jail</source>
   <translation>{name} salió de la cárcel</translation>
  </message>
  <message>
   <source>{name} got {goods}.</source>
   <translation>{name} recibió {goods}.</translation>
  </message>
  <message>
   <source>{name} had to pay everyone {amount}</source>
   <translation>A {name} le tocó pagar {amount} a cada uno</translation>
  </message>
  <message>
   <source>{name} hands {square} to {other}.</source>
   <translation>{name} entrega {square} a {other}.</translation>
  </message>
  <message>
   <source>{name} has a head start of {points}.</source>
   <translation>{name} empieza con {points} de ventaja.</translation>
  </message>
  <message>
   <source>{name} has beaten this bot</source>
   <translation>{name} ha ganado a este bot</translation>
  </message>
  <message>
   <source>{name} has filled {filled} of {spaces}.</source>
   <translation>{name} lleva {filled} de {spaces}.</translation>
  </message>
  <message>
   <source>{name} has just taken it.</source>
   <translation>{name} acaba de tomar esta loseta.</translation>
  </message>
  <message>
   <source>{name} has no space left for it.</source>
   <translation>A {name} ya no le queda sitio para esta loseta.</translation>
  </message>
  <message>
   <source>{name} has only {cash}, which is not enough.</source>
   <translation>{name} solo tiene {cash}, y no le llega.</translation>
  </message>
  <message>
   <source>{name} has {points}.</source>
   <translation>{name} tiene {points}.</translation>
  </message>
  <message>
   <source>{name} is at the table.</source>
   <translation>{name} está en la mesa.</translation>
  </message>
  <message>
   <source>{name} is away.</source>
   <translation>{name} está ausente.</translation>
  </message>
  <message>
   <source>{name} is bankrupt.</source>
   <translation>{name} cae en bancarrota.</translation>
  </message>
  <message>
   <source>{name} is dealt {squares}.</source>
   <translation>{name} recibe {squares}.</translation>
  </message>
  <message>
   <source>{name} is knocking.</source>
   <translation>{name} llama a la puerta.</translation>
  </message>
  <message>
   <source>{name} is not in jail.</source>
   <translation>{name} no está en la cárcel.</translation>
  </message>
  <message>
   <source>{name} is open to offers again.</source>
   <translation>{name} vuelve a escuchar ofertas.</translation>
  </message>
  <message>
   <source>{name} is open to offers for {square}.</source>
   <translation>{name} acepta ofertas por {square}.</translation>
  </message>
  <message>
   <source>{name} is out of the game.</source>
   <translation>{name} está fuera de la partida.</translation>
  </message>
  <message>
   <source>{name} is playing.</source>
   <translation>{name} está jugando.</translation>
  </message>
  <message>
   <source>{name} is playing…</source>
   <translation>{name} está jugando…</translation>
  </message>
  <message>
   <source>{name} is raising money.</source>
   <translation>{name} está reuniendo dinero.</translation>
  </message>
  <message>
   <source>{name} is still playing this deal…</source>
   <translation>{name} aún está jugando esta partida…</translation>
  </message>
  <message>
   <source>{name} is the last one left, worth {amount}.</source>
   <translation>Solo queda {name}, con un patrimonio de {amount}.</translation>
  </message>
  <message>
   <source>{name} is the last player left, and wins.</source>
   <translation>Solo queda {name}, que gana la partida.</translation>
  </message>
  <message>
   <source>{name} is thinking it over…</source>
   <translation>{name} se lo está pensando…</translation>
  </message>
  <message>
   <source>{name} is thinking over an offer.</source>
   <translation>{name} se está pensando una oferta.</translation>
  </message>
  <message>
   <source>{name} keeps failing, so that seat changes from {was} to {now} for the rest of the game.</source>
   <translation>{name} no deja de fallar, así que su asiento pasa de {was} a {now} para el resto de la partida.</translation>
  </message>
  <message>
   <source>{name} keeps the mortgage on {square}.</source>
   <translation>{name} mantiene la hipoteca de {square}.</translation>
  </message>
  <message>
   <source>{name} knocked out {other}</source>
   <translation>{name} eliminó a {other}</translation>
  </message>
  <message>
   <source>{name} knocked you out</source>
   <translation>{name} te eliminó</translation>
  </message>
  <message>
   <source>{name} lacks the cash to bid.</source>
   <translation>A {name} no le llega para pujar.</translation>
  </message>
  <message>
   <source>{name} landed on {square}</source>
   <translation>{name} cayó en {square}</translation>
  </message>
  <message>
   <source>{name} leads</source>
   <translation>Va ganando {name}</translation>
  </message>
  <message>
   <source>{name} leaves jail with a jail card.</source>
   <translation>{name} sale de la cárcel con una carta.</translation>
  </message>
  <message>
   <source>{name} leaves jail.</source>
   <translation>{name} sale de la cárcel.</translation>
  </message>
  <message>
   <source>{name} lifts the mortgage on {square} for {amount}.</source>
   <translation>{name} levanta la hipoteca de {square} por {amount}.</translation>
  </message>
  <message>
   <source>{name} loads no goods.</source>
   <translation>{name} no carga nada.</translation>
  </message>
  <message>
   <source>{name} loads {goods} at depot {depot}.</source>
   <translation>{name} carga {goods} en el depósito {depot}.</translation>
  </message>
  <message numerus="yes">
   <source>{name} made {points} from a region of {n} spaces.</source>
   <translation>
    <numerusform>{name} sacó {points} de un área de {n} casilla.</numerusform>
    <numerusform>{name} sacó {points} de un área de {n} casillas.</numerusform>
   </translation>
  </message>
  <message>
   <source>{name} may buy {square}.</source>
   <translation>{name} puede comprar {square}.</translation>
  </message>
  <message>
   <source>{name} missed {amount} of rent from you</source>
   <translation>{name} no te cobró {amount} de alquiler</translation>
  </message>
  <message>
   <source>{name} missed {amount} of rent from {other}</source>
   <translation>{name} no le cobró a {other} {amount} de alquiler</translation>
  </message>
  <message>
   <source>{name} mortgaged {deeds}</source>
   <translation>{name} hipotecó {deeds}</translation>
  </message>
  <message>
   <source>{name} mortgages {square} for {amount}.</source>
   <translation>{name} hipoteca {square} por {amount}.</translation>
  </message>
  <message>
   <source>{name} moves to {square}.</source>
   <translation>{name} va hasta {square}.</translation>
  </message>
  <message>
   <source>{name} must buy this street. You may ask up to {amount}.</source>
   <translation>{name} debe comprar esta calle. Puedes pedir hasta {amount}.</translation>
  </message>
  <message>
   <source>{name} must buy, for {amount}</source>
   <translation>{name} debe comprar, por {amount}</translation>
  </message>
  <message>
   <source>{name} must now pay what was put off.</source>
   <translation>{name} debe pagar ya lo aplazado.</translation>
  </message>
  <message>
   <source>{name} must pay their debts first.</source>
   <translation>{name} debe pagar antes sus deudas.</translation>
  </message>
  <message>
   <source>{name} never paid you {amount}</source>
   <translation>{name} no llegó a pagarte {amount}</translation>
  </message>
  <message>
   <source>{name} never paid {amount} to {other}</source>
   <translation>{name} no llegó a pagar {amount} a {other}</translation>
  </message>
  <message>
   <source>{name} offers to concede</source>
   <translation>{name} ofrece rendirse</translation>
  </message>
  <message>
   <source>{name} offers {other} {given} for {taken}.</source>
   <translation>{name} hace una oferta a {other}: {given} a cambio de {taken}.</translation>
  </message>
  <message>
   <source>{name} owes the bank {amount}</source>
   <translation>{name} debe {amount} a la banca</translation>
  </message>
  <message>
   <source>{name} owes the bank {amount}.</source>
   <translation>{name} debe {amount} a la banca.</translation>
  </message>
  <message>
   <source>{name} owes you {amount}</source>
   <translation>{name} te debe {amount}</translation>
  </message>
  <message>
   <source>{name} owes {amount} to {other}</source>
   <translation>{name} debe {amount} a {other}</translation>
  </message>
  <message>
   <source>{name} owes {other} {amount}.</source>
   <translation>{name} debe {amount} a {other}.</translation>
  </message>
  <message>
   <source>{name} paid a fine of {amount}</source>
   <translation>{name} pagó una multa de {amount}</translation>
  </message>
  <message>
   <source>{name} paid off {deeds}</source>
   <translation>{name} deshipotecó {deeds}</translation>
  </message>
  <message>
   <source>{name} paid you {amount}</source>
   <translation>{name} te pagó {amount}</translation>
  </message>
  <message>
   <source>{name} paid {amount}</source>
   <translation>{name} pagó {amount}</translation>
  </message>
  <message>
   <source>{name} paid {amount} in tax</source>
   <translation>{name} pagó {amount} de impuestos</translation>
  </message>
  <message>
   <source>{name} paid {amount} to {other}</source>
   <translation>{name} pagó {amount} a {other}</translation>
  </message>
  <message>
   <source>{name} passes.</source>
   <translation>{name} pasa.</translation>
  </message>
  <message>
   <source>{name} pays the bank {amount}.</source>
   <translation>{name} paga {amount} a la banca.</translation>
  </message>
  <message>
   <source>{name} pays {amount} into the pot.</source>
   <translation>{name} pone {amount} en el bote.</translation>
  </message>
  <message>
   <source>{name} pays {other} {amount} for a ticket.</source>
   <translation>{name} paga {amount} a {other} por un billete.</translation>
  </message>
  <message>
   <source>{name} pays {other} {amount} in rent.</source>
   <translation>{name} paga {amount} de alquiler a {other}.</translation>
  </message>
  <message>
   <source>{name} pays {other} {amount}.</source>
   <translation>{name} paga {amount} a {other}.</translation>
  </message>
  <message>
   <source>{name} placed {what}: {points}</source>
   <translation>{name} colocó {what}: {points}</translation>
  </message>
  <message>
   <source>{name} places {tile}.</source>
   <translation>{name} coloca {tile}.</translation>
  </message>
  <message>
   <source>{name} puts the debt off, and rolls again.</source>
   <translation>{name} aplaza la deuda y vuelve a tirar.</translation>
  </message>
  <message>
   <source>{name} refused your offer</source>
   <translation>{name} rechazó tu oferta</translation>
  </message>
  <message>
   <source>{name} refused {other}’s offer</source>
   <translation>{name} rechazó la oferta de {other}</translation>
  </message>
  <message>
   <source>{name} refuses</source>
   <translation>{name} dice que no</translation>
  </message>
  <message>
   <source>{name} refuses.</source>
   <translation>{name} dice que no.</translation>
  </message>
  <message>
   <source>{name} refuses. Change the offer, or continue.</source>
   <translation>{name} no acepta. Cambia la oferta o continúa.</translation>
  </message>
  <message>
   <source>{name} refuses: “{reason}”</source>
   <translation>{name} dice que no: «{reason}»</translation>
  </message>
  <message>
   <source>{name} resigned</source>
   <translation>{name} abandonó la partida</translation>
  </message>
  <message>
   <source>{name} resigned in round {round}.</source>
   <translation>{name} se retiró en la ronda {round}.</translation>
  </message>
  <message>
   <source>{name} resigns.</source>
   <translation>{name} abandona.</translation>
  </message>
  <message>
   <source>{name} rolled no double, in jail</source>
   <translation>{name} no sacó dobles en la cárcel</translation>
  </message>
  <message>
   <source>{name} rolls a double {face}, to {square}.</source>
   <translation>{name} saca un doble {face} y cae en {square}.</translation>
  </message>
  <message>
   <source>{name} rolls a double {face}.</source>
   <translation>{name} saca un doble {face}.</translation>
  </message>
  <message>
   <source>{name} rolls it after passing GO.</source>
   <translation>{name} lo tirará cuando pase por la Salida.</translation>
  </message>
  <message>
   <source>{name} rolls the speed die from now on.</source>
   <translation>A partir de ahora, {name} tira el dado rápido.</translation>
  </message>
  <message>
   <source>{name} rolls {dice}: three alike.</source>
   <translation>{name} saca {dice}: un trío.</translation>
  </message>
  <message>
   <source>{name} rolls {total}, to {square}.</source>
   <translation>{name} saca un {total} y cae en {square}.</translation>
  </message>
  <message>
   <source>{name} rolls {total}.</source>
   <translation>{name} saca un {total}.</translation>
  </message>
  <message>
   <source>{name} rolls {total}: no double.</source>
   <translation>{name} saca un {total}: no son dobles.</translation>
  </message>
  <message>
   <source>{name} scores {points}.</source>
   <translation>{name} anota {points}.</translation>
  </message>
  <message>
   <source>{name} sells on {square}, leaving {buildings}.</source>
   <translation>{name} vende en {square} y deja {buildings}.</translation>
  </message>
  <message>
   <source>{name} sells {goods} for {points}.</source>
   <translation>{name} vende {goods} por {points}.</translation>
  </message>
  <message>
   <source>{name} skips the effect of {tile}.</source>
   <translation>{name} renuncia al efecto de {tile}.</translation>
  </message>
  <message>
   <source>{name} sold {buildings} on {group}</source>
   <translation>{name} vendió {buildings} de {group}</translation>
  </message>
  <message>
   <source>{name} sold {what}: {points}</source>
   <translation>{name} vendió {what}: {points}</translation>
  </message>
  <message>
   <source>{name} starts.</source>
   <translation>Empieza {name}.</translation>
  </message>
  <message>
   <source>{name} takes everything.</source>
   <translation>{name} se lo queda todo.</translation>
  </message>
  <message>
   <source>{name} takes place {place}</source>
   <translation>{name} queda en el puesto {place}</translation>
  </message>
  <message>
   <source>{name} takes the bus to {square}.</source>
   <translation>{name} va en autobús hasta {square}.</translation>
  </message>
  <message>
   <source>{name} takes the pot of {amount}.</source>
   <translation>{name} se lleva el bote de {amount}.</translation>
  </message>
  <message>
   <source>{name} takes {estate}.</source>
   <translation>{name} se queda con {estate}.</translation>
  </message>
  <message>
   <source>{name} takes {tile} from depot {depot}.</source>
   <translation>{name} toma {tile} del depósito {depot}.</translation>
  </message>
  <message>
   <source>{name} took a move back.</source>
   <translation>{name} ha deshecho una jugada.</translation>
  </message>
  <message>
   <source>{name} took {square} from you</source>
   <translation>{name} recibió de ti {square}</translation>
  </message>
  <message>
   <source>{name} took {square} from {other}</source>
   <translation>{name} recibió {square} de {other}</translation>
  </message>
  <message>
   <source>{name} traded with you</source>
   <translation>{name} hizo un trato contigo</translation>
  </message>
  <message>
   <source>{name} traded with {other}</source>
   <translation>{name} hizo un trato con {other}</translation>
  </message>
  <message>
   <source>{name} travels to {square}.</source>
   <translation>{name} viaja a {square}.</translation>
  </message>
  <message>
   <source>{name} turns a {die} into a {number} with {workers}.</source>
   <translation>{name} convierte un {die} en un {number} con {workers}.</translation>
  </message>
  <message>
   <source>{name} wants no more offers from {other}.</source>
   <translation>{name} no quiere más ofertas de {other}.</translation>
  </message>
  <message>
   <source>{name} wants no more offers.</source>
   <translation>{name} no quiere más ofertas.</translation>
  </message>
  <message>
   <source>{name} went bankrupt</source>
   <translation>{name} cayó en bancarrota</translation>
  </message>
  <message>
   <source>{name} went to jail</source>
   <translation>{name} fue a la cárcel</translation>
  </message>
  <message>
   <source>{name} will not sell {square}.</source>
   <translation>{name} no vende {square}.</translation>
  </message>
  <message>
   <source>{name} wins a bonus tile ({colour}): {points}.</source>
   <translation>{name} gana una bonificación de {colour:lower}: {points}.</translation>
  </message>
  <message>
   <source>{name} wins it</source>
   <translation>{name} gana la subasta</translation>
  </message>
  <message>
   <source>{name} wins {lot} with a bid of {amount}.</source>
   <translation>{name} se lleva {lot} con una puja de {amount}.</translation>
  </message>
  <message>
   <source>{name} wins {square} for {amount}.</source>
   <translation>{name} se lleva {square} por {amount}.</translation>
  </message>
  <message>
   <source>{name} wins!</source>
   <translation>¡Gana {name}!</translation>
  </message>
  <message>
   <source>{name} wins.</source>
   <translation>Gana {name}.</translation>
  </message>
  <message>
   <source>{name} won the bonus for {colour:lower}: {points}</source>
   <translation>{name} ganó la bonificación de {colour:lower}: {points}</translation>
  </message>
  <message>
   <source>{name} won the pot of {amount}</source>
   <translation>{name} se llevó el bote de {amount}</translation>
  </message>
  <message>
   <source>{name} won {square} for {amount}</source>
   <translation>{name} se adjudicó {square} por {amount}</translation>
  </message>
  <message>
   <source>{name} {deeds}</source>
   <translation>{name} {deeds}</translation>
  </message>
  <message>
   <source>{name} {result}.</source>
   <translation>{name}: {result}.</translation>
  </message>
  <message>
   <source>{name}, name your price</source>
   <translation>{name}, pon el precio</translation>
  </message>
  <message>
   <source>{name}, take the bus</source>
   <translation>{name}, sube al autobús</translation>
  </message>
  <message>
   <source>{name}, take the train?</source>
   <translation>{name}, ¿tomas el tren?</translation>
  </message>
  <message>
   <source>{name}, the expert</source>
   <translation>{name}, la experta</translation>
  </message>
  <message>
   <source>{name}, this deed is mortgaged</source>
   <translation>{name}, la recibes con hipoteca</translation>
  </message>
  <message>
   <source>{name}, three alike!</source>
   <translation>¡{name}, un trío!</translation>
  </message>
  <message>
   <source>{name}, will you buy it?</source>
   <translation>{name}, ¿compras?</translation>
  </message>
  <message>
   <source>{name}, your bid?</source>
   <translation>{name}, ¿cuánto pujas?</translation>
  </message>
  <message numerus="yes">
   <source>{name}, {n} deeds come mortgaged</source>
   <translation>
    <numerusform>{name}, recibes {n} título hipotecado</numerusform>
    <numerusform>{name}, recibes {n} títulos hipotecados</numerusform>
   </translation>
  </message>
  <message>
   <source>{name}: Buy a tile by dragging it to your storage, or end your turn.</source>
   <translation>{name}, compra una loseta arrastrándola a tu reserva, o termina el turno.</translation>
  </message>
  <message>
   <source>{name}: Click what the {die} is to do, or click it again to put it back.</source>
   <translation>{name}, haz clic en lo que quieras hacer con el {die}, o en el dado para dejarlo.</translation>
  </message>
  <message>
   <source>{name}: Double-click a tile to take it or goods to sell them, or drop a die on your workers.</source>
   <translation>{name}, toma una loseta o vende bienes con doble clic, o lleva un dado a tus trabajadores.</translation>
  </message>
  <message>
   <source>{name}: Go back to your own duchy to play.</source>
   <translation>{name}, vuelve a tu ducado para jugar.</translation>
  </message>
  <message>
   <source>{name}: Place a stored tile, take a tile, sell goods, or drop a die on your workers.</source>
   <translation>{name}, coloca o toma una loseta, vende bienes o lleva un dado a tus trabajadores.</translation>
  </message>
  <message>
   <source>{name}: That was your last move. End your turn, or take it back.</source>
   <translation>{name}, esa era tu última jugada. Termina el turno o retírala.</translation>
  </message>
  <message>
   <source>{name}: a double, so roll again.</source>
   <translation>{name}, has sacado dobles: tira otra vez.</translation>
  </message>
  <message>
   <source>{name}: accept, refuse or counter the offer.</source>
   <translation>{name}, acepta, rechaza o haz una contraoferta.</translation>
  </message>
  <message>
   <source>{name}: bid, or type a figure and press Enter. A pass is final.</source>
   <translation>{name}, puja, o escribe una cifra y pulsa Intro. Si pasas, ya no vuelves a entrar.</translation>
  </message>
  <message>
   <source>{name}: build a whole group, or pick deeds to mortgage.</source>
   <translation>{name}, construye en un grupo entero, o elige títulos para hipotecar.</translation>
  </message>
  <message>
   <source>{name}: build or trade if you wish, then end your turn.</source>
   <translation>{name}, construye o negocia si quieres, y termina el turno.</translation>
  </message>
  <message>
   <source>{name}: buy {square}, or let it go.</source>
   <translation>{name}, compra {square} o deja pasar la ocasión.</translation>
  </message>
  <message>
   <source>{name}: choose a street for the building.</source>
   <translation>{name}, elige una calle para el edificio.</translation>
  </message>
  <message>
   <source>{name}: choose any square.</source>
   <translation>{name}, elige cualquier casilla.</translation>
  </message>
  <message>
   <source>{name}: choose one of the lit squares.</source>
   <translation>{name}, elige una de las casillas iluminadas.</translation>
  </message>
  <message>
   <source>{name}: click or drag deeds onto the mat, set the cash, and make your offer.</source>
   <translation>{name}, pon propiedades en el tapete, ajusta el dinero y haz tu oferta.</translation>
  </message>
  <message>
   <source>{name}: drag your token to another station, or stay.</source>
   <translation>{name}, arrastra tu ficha a otra estación o quédate.</translation>
  </message>
  <message>
   <source>{name}: drag your token to {square}.</source>
   <translation>{name}, arrastra tu ficha hasta {square}.</translation>
  </message>
  <message>
   <source>{name}: lift the mortgage, or pay the fee and leave it.</source>
   <translation>{name}, levanta la hipoteca, o paga el recargo y mantenla.</translation>
  </message>
  <message>
   <source>{name}: lift the mortgages, or pay the fees and leave them.</source>
   <translation>{name}, levanta las hipotecas, o paga los recargos y mantenlas.</translation>
  </message>
  <message>
   <source>{name}: name your price for {square}.</source>
   <translation>{name}, pon precio a {square}.</translation>
  </message>
  <message>
   <source>{name}: pay the fine, or use your jail card.</source>
   <translation>{name}, paga la multa o usa tu carta para salir.</translation>
  </message>
  <message>
   <source>{name}: roll the dice.</source>
   <translation>{name}, tira los dados.</translation>
  </message>
  <message>
   <source>{name}: the table is waiting for your answer.</source>
   <translation>{name}: la mesa espera tu respuesta.</translation>
  </message>
  <message>
   <source>{name}: you are in jail. Roll for a double, or buy your way out.</source>
   <translation>{name}, estás en la cárcel. Intenta sacar dobles o paga para salir.</translation>
  </message>
  <message>
   <source>{name}: you are {amount} short.</source>
   <translation>{name}, necesitas {amount} más.</translation>
  </message>
  <message>
   <source>{name}: {amount}. Type to change it.</source>
   <translation>{name}: {amount}. Escribe para cambiarlo.</translation>
  </message>
  <message>
   <source>{name}: {move}</source>
   <translation>{name}: {move:lower}</translation>
  </message>
  <message>
   <source>{name}: {order}.</source>
   <translation>{name}, {order:lower}.</translation>
  </message>
  <message>
   <source>{name}: {other} offers you the game. Take the win, or play on?</source>
   <translation>{name}, {other} te da la partida por ganada. ¿Aceptas o sigues jugando?</translation>
  </message>
  <message>
   <source>{name}: {other} wants to end the game here, with the win going to {winners}. Do you agree?</source>
   <translation>{name}: {other} quiere terminar aquí, con victoria para {winners}. ¿Aceptas?</translation>
  </message>
  <message>
   <source>{name}’s cash</source>
   <translation>Dinero de {name}</translation>
  </message>
  <message>
   <source>{name}’s duchy</source>
   <translation>Ducado de {name}</translation>
  </message>
  <message>
   <source>{name}’s game</source>
   <translation>La partida de {name}</translation>
  </message>
  <message>
   <source>{name}’s property</source>
   <translation>Bienes de {name}</translation>
  </message>
  <message>
   <source>{name}’s turn</source>
   <translation>Turno de {name}</translation>
  </message>
  <message>
   <source>{numbers} places the castle, and its extra action gives that die back.</source>
   <translation>{numbers} coloca el castillo, y su acción extra compensa ese dado.</translation>
  </message>
  <message>
   <source>{numbers} will place a stored tile: more numbers than with {alternative:lower}.</source>
   <translation>{numbers} colocará una loseta de la reserva: más números que con {alternative:lower}.</translation>
  </message>
  <message numerus="yes">
   <source>{n} blunders</source>
   <translation>
    <numerusform>{n} error grave</numerusform>
    <numerusform>{n} errores graves</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} bots ({names})</source>
   <translation>
    <numerusform>{n} bot ({names})</numerusform>
    <numerusform>{n} bots ({names})</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} cards have not come up yet.</source>
   <translation>
    <numerusform>Falta {n} carta por salir.</numerusform>
    <numerusform>Faltan {n} cartas por salir.</numerusform>
   </translation>
  </message>
  <message>
   <source>{n} chickens</source>
   <translation>{n} gallinas</translation>
  </message>
  <message>
   <source>{n} cows</source>
   <translation>{n} vacas</translation>
  </message>
  <message numerus="yes">
   <source>{n} days a move</source>
   <translation>
    <numerusform>{n} día por jugada</numerusform>
    <numerusform>{n} días por jugada</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} deeds</source>
   <translation>
    <numerusform>{n} propiedad</numerusform>
    <numerusform>{n} propiedades</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} deeds are still for sale, to whoever gets there first.</source>
   <translation>
    <numerusform>Queda una propiedad en venta, para quien llegue antes.</numerusform>
    <numerusform>Quedan {n} propiedades en venta, para quien llegue antes.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} earlier games are nobody’s yet. Say whose they are under “People…”.</source>
   <translation>
    <numerusform>Hay {n} partida anterior que aún no es de nadie. Di de quién es en «Personas…».</numerusform>
    <numerusform>Hay {n} partidas anteriores que aún no son de nadie. Di de quién son en «Personas…».</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} games</source>
   <translation>
    <numerusform>{n} partida</numerusform>
    <numerusform>{n} partidas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} groups</source>
   <translation>
    <numerusform>{n} grupo</numerusform>
    <numerusform>{n} grupos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} hotels</source>
   <translation>
    <numerusform>{n} hotel</numerusform>
    <numerusform>{n} hoteles</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} hotels in the bank</source>
   <translation>
    <numerusform>{n} hotel en la banca</numerusform>
    <numerusform>{n} hoteles en la banca</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} hours a move</source>
   <translation>
    <numerusform>{n} hora por jugada</numerusform>
    <numerusform>{n} horas por jugada</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} houses</source>
   <translation>
    <numerusform>{n} casa</numerusform>
    <numerusform>{n} casas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} houses in the bank</source>
   <translation>
    <numerusform>{n} casa en la banca</numerusform>
    <numerusform>{n} casas en la banca</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} landings</source>
   <translation>
    <numerusform>{n} vez</numerusform>
    <numerusform>{n} veces</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} lines of “{file}” cannot be read, and are left out.</source>
   <translation>
    <numerusform>{n} línea de «{file}» no se puede leer y no se cuenta.</numerusform>
    <numerusform>{n} líneas de «{file}» no se pueden leer y no se cuentan.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} matches. Enter goes to the next.</source>
   <translation>
    <numerusform>{n} resultado</numerusform>
    <numerusform>{n} resultados. Intro va al siguiente.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} min left</source>
   <translation>
    <numerusform>Queda {n} min</numerusform>
    <numerusform>Quedan {n} min</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} minutes a move</source>
   <translation>
    <numerusform>{n} minuto por jugada</numerusform>
    <numerusform>{n} minutos por jugada</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} mistakes</source>
   <translation>
    <numerusform>{n} error</numerusform>
    <numerusform>{n} errores</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} more tiles will complete {colour}, for a bonus of {points}; {rival} needs {needs}.</source>
   <translation>
    <numerusform>Falta una loseta para completar {colour} (bonificación de {points}); {rival} necesita {needs}.</numerusform>
    <numerusform>Faltan {n} losetas para completar {colour} (bonificación de {points}); {rival} necesita {needs}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} moves by others would go too.</source>
   <translation>
    <numerusform>También se desharía {n} jugada de otros.</numerusform>
    <numerusform>También se desharían {n} jugadas de otros.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} new feats</source>
   <translation>
    <numerusform>{n} nueva hazaña</numerusform>
    <numerusform>{n} nuevas hazañas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} open seats</source>
   <translation>
    <numerusform>{n} asiento libre</numerusform>
    <numerusform>{n} asientos libres</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} people</source>
   <translation>
    <numerusform>{n} persona</numerusform>
    <numerusform>{n} personas</numerusform>
   </translation>
  </message>
  <message>
   <source>{n} pigs</source>
   <translation>{n} cerdos</translation>
  </message>
  <message numerus="yes">
   <source>{n} points</source>
   <translation>
    <numerusform>{n} punto</numerusform>
    <numerusform>{n} puntos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} rated games</source>
   <translation>
    <numerusform>{n} partida puntuable</numerusform>
    <numerusform>{n} partidas puntuables</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} rounds</source>
   <translation>
    <numerusform>{n} ronda</numerusform>
    <numerusform>{n} rondas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} rounds left</source>
   <translation>
    <numerusform>Queda {n} ronda</numerusform>
    <numerusform>Quedan {n} rondas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} seconds a move</source>
   <translation>
    <numerusform>{n} segundo por jugada</numerusform>
    <numerusform>{n} segundos por jugada</numerusform>
   </translation>
  </message>
  <message>
   <source>{n} sheep</source>
   <translation>{n} ovejas</translation>
  </message>
  <message numerus="yes">
   <source>{n} silver</source>
   <translation>
    <numerusform>{n} de plata</numerusform>
    <numerusform>{n} de plata</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} slips</source>
   <translation>
    <numerusform>{n} desliz</numerusform>
    <numerusform>{n} deslices</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} spaces</source>
   <translation>
    <numerusform>{n} casilla</numerusform>
    <numerusform>{n} casillas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} spectators</source>
   <translation>
    <numerusform>{n} espectador</numerusform>
    <numerusform>{n} espectadores</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} times, first on {day}</source>
   <translation>
    <numerusform>Una vez, el {day}</numerusform>
    <numerusform>{n} veces, la primera el {day}</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} to go over</source>
   <translation>
    <numerusform>{n} por repasar</numerusform>
    <numerusform>{n} por repasar</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} workers</source>
   <translation>
    <numerusform>{n} trabajador</numerusform>
    <numerusform>{n} trabajadores</numerusform>
   </translation>
  </message>
  <message>
   <source>{others} and {last}</source>
   <translation>{others} y {last}</translation>
  </message>
  <message>
   <source>{others} and {last}</source>
   <comment>before an i sound</comment>
   <translation>{others} e {last}</translation>
  </message>
  <message>
   <source>{others} or {last}</source>
   <translation>{others} o {last}</translation>
  </message>
  <message>
   <source>{other} asks to undo “{move}”.</source>
   <translation>{other} pide deshacer «{move}».</translation>
  </message>
  <message>
   <source>{other} knocked out {name} in round {round}.</source>
   <translation>{other} eliminó a {name} en la ronda {round}.</translation>
  </message>
  <message>
   <source>{part}/{parts} · {title}</source>
   <translation>{part}/{parts} · {title}</translation>
  </message>
  <message>
   <source>{points} ahead</source>
   <translation>{points} arriba</translation>
  </message>
  <message>
   <source>{points} at the end</source>
   <translation>{points} al final</translation>
  </message>
  <message>
   <source>{points} behind</source>
   <translation>{points} abajo</translation>
  </message>
  <message>
   <source>{points} in all</source>
   <translation>{points} en total</translation>
  </message>
  <message>
   <source>{progress} · your own line, with other dice</source>
   <translation>{progress} · tu variante, con otros dados</translation>
  </message>
  <message>
   <source>{result}, with help</source>
   <translation>{result}, con ayuda</translation>
  </message>
  <message>
   <source>{rival} completes {group}, but has only {cash} to build with.</source>
   <translation>{rival} completa {group}, pero solo tiene {cash} para construir.</translation>
  </message>
  <message>
   <source>{rival} could take {tile} with a {die}, and would get {points} by placing that tile.</source>
   <translation>{rival} podría llevarse {tile} con su {die}, y colocar esa loseta le daría {points}.</translation>
  </message>
  <message>
   <source>{rival} is {distance} squares short of {square}.</source>
   <translation>{rival} está a {distance} casillas de {square}.</translation>
  </message>
  <message>
   <source>{rival} lands on {squares} next with {rolls} rolls in 36.</source>
   <translation>{rival} cae en {squares} con {rolls} de cada 36 tiradas.</translation>
  </message>
  <message numerus="yes">
   <source>{square} earned {name} {amount} from {n} visits.</source>
   <translation>
    <numerusform>{square} dio a {name} {amount} en {n} visita.</numerusform>
    <numerusform>{square} dio a {name} {amount} en {n} visitas.</numerusform>
   </translation>
  </message>
  <message>
   <source>{square} earns rent again: {rent}.</source>
   <translation>{square} vuelve a cobrar alquiler: {rent}.</translation>
  </message>
  <message>
   <source>{square} is for sale {distance} squares ahead, and would complete {group}.</source>
   <translation>{square} está en venta a {distance} casillas, y completaría {group}.</translation>
  </message>
  <message>
   <source>{square} lies {distance} squares ahead, and charges {rent}.</source>
   <translation>{square} está a {distance} casillas, y cobra {rent}.</translation>
  </message>
  <message>
   <source>{square} will charge {rent}, and {rival} could raise only {means}.</source>
   <translation>{square} cobrará {rent}, y {rival} solo podría reunir {means}.</translation>
  </message>
  <message>
   <source>{square}, mortgaged</source>
   <translation>{square}, con hipoteca</translation>
  </message>
  <message>
   <source>{square}, picked</source>
   <translation>{square}, en la selección</translation>
  </message>
  <message>
   <source>{square}: rent {amount}</source>
   <translation>{square}: {amount} de alquiler</translation>
  </message>
  <message>
   <source>{thing} twice</source>
   <translation>{thing} dos veces</translation>
  </message>
  <message>
   <source>{thing} {n} times</source>
   <translation>{thing} {n} veces</translation>
  </message>
  <message>
   <source>{thousands}k</source>
   <translation>{thousands}k</translation>
  </message>
  <message>
   <source>{tile} has {rounds} rounds to pay off. {rule}</source>
   <translation>{tile} tiene {rounds} rondas para rendir. {rule}</translation>
  </message>
  <message>
   <source>{tile} stands at {points}, with {rounds} rounds to build on it. {rule}</source>
   <translation>{tile} vale de momento {points}, y quedan {rounds} rondas para sumarle más. {rule}</translation>
  </message>
  <message>
   <source>{tile}: there is nothing to use it on.</source>
   <translation>{tile}: no hay en qué usar su efecto.</translation>
  </message>
  <message>
   <source>{title}, done</source>
   <translation>{title}, hecho</translation>
  </message>
  <message>
   <source>£{figure}</source>
   <translation>{figure} £</translation>
  </message>
  <message>
   <source>× {one} or × {both}</source>
   <translation>× {one} o × {both}</translation>
  </message>
  <message>
   <source>“I see no way back. Shall we call it your game?”</source>
   <translation>«No veo cómo remontar. ¿La damos por tuya?»</translation>
  </message>
  <message>
   <source>“None of us can catch you now. Shall we call it your game?”</source>
   <translation>«Ya nadie puede alcanzarte. ¿La damos por tuya?»</translation>
  </message>
  <message>
   <source>“{file}” cannot be opened: {cause}</source>
   <translation>No se puede abrir «{file}»: {cause}</translation>
  </message>
  <message>
   <source>“{file}” cannot be written: {cause}</source>
   <translation>No se puede guardar «{file}»: {cause}</translation>
  </message>
  <message>
   <source>“{file}” comes from a newer version, and is left as it is.</source>
   <translation>«{file}» es de una versión más reciente y se deja como está.</translation>
  </message>
  <message>
   <source>“{file}” was opened as a copy, up to move {move}; the file itself is untouched. The rest was left out: {cause}</source>
   <translation>«{file}» se ha abierto como copia, hasta la jugada {move}; el archivo sigue intacto. El resto se ha omitido: {cause}</translation>
  </message>
  <message>
   <source>“{reason}”</source>
   <translation>«{reason}»</translation>
  </message>
  <message>
   <source>“{story}”</source>
   <translation>«{story}»</translation>
  </message>
  <message>
   <source>“{story}” {name} keeps this jail card.</source>
   <translation>«{story}» {name} se guarda esta carta para salir de la cárcel.</translation>
  </message>
  <message>
   <source>€{figure}</source>
   <translation>{figure} €</translation>
  </message>
 </context>
</TS>
