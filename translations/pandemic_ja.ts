<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>pandemic</name>
    <message numerus="yes">
        <source>%n (city is|cities are) about to be infected. Play an event first?</source>
        <translation>
            <numerusform>これから%n都市が感染します。先にイベントを使いますか？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (city is|cities are) infected each turn</source>
        <translation>
            <numerusform>手番ごとに%n都市が感染します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not yet seen</source>
        <translation>
            <numerusform>まだ出ていない%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cube(s)</source>
        <translation>
            <numerusform>コマ%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cube(s) there</source>
        <translation>
            <numerusform>病原体コマ%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cure(s) short. {seat} held the cards for {colour}.</source>
        <translation>
            <numerusform>治療薬はあと%nつでした。{seat}は{colour}のカードをそろえていました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cure(s) short. {seat} held {count} of {needed} {colour} cards.</source>
        <translation>
            <numerusform>治療薬はあと%nつでした。{seat}の{colour}のカードは{needed}枚中{count}枚でした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n infection card(s) went back on top</source>
        <translation>
            <numerusform>感染カード%n枚を山札の上に戻した</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the {count} in the deck, on turn(s) {turns}</source>
        <translation>
            <numerusform>山札の{count}枚のうち%n枚（{turns}ターン目）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n outbreak(s)</source>
        <translation>
            <numerusform>アウトブレイク%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n outbreak(s): {cities}</source>
        <translation>
            <numerusform>アウトブレイク%n回：{cities}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player card(s) not entered will count as discarded unseen. Enter them for the best advice.</source>
        <translation>
            <numerusform>未入力のプレイヤーカード%n枚は、中身の分からない捨て札として扱います。入力すると助言がより正確になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n research station(s) left</source>
        <translation>
            <numerusform>調査基地の残り：%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%nターン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {colour} cube(s)</source>
        <translation>
            <numerusform>{colour}の病原体コマ%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {colour} cube(s) left</source>
        <translation>
            <numerusform>{colour}の病原体コマの残り：%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>2013 edition</source>
        <translation>2013年版</translation>
    </message>
    <message>
        <source>A chain of {count} outbreaks. That hurt.</source>
        <translation>アウトブレイクが{count}連鎖。これは痛いですね。</translation>
    </message>
    <message>
        <source>A city cannot be connected to itself.</source>
        <translation>都市をその都市自身につなぐことはできません。</translation>
    </message>
    <message>
        <source>A city has at most one outbreak for each card. Eradicated colours place nothing.</source>
        <translation>アウトブレイクは、カード1枚につき各都市1回までです。根絶した色のコマは置きません。</translation>
    </message>
    <message>
        <source>A city holds at most three cubes of one colour.</source>
        <translation>1つの都市に置ける同じ色のコマは3個までです。</translation>
    </message>
    <message>
        <source>A city that would get a fourth cube spreads instead. You lose at {limit}.</source>
        <translation>4個目のコマが置かれそうになると、代わりに周りへ広がります。{limit}回で敗北です。</translation>
    </message>
    <message numerus="yes">
        <source>A cure takes %n card(s) of an uncured colour, at a research station.</source>
        <translation>
            <numerusform>治療薬の発見には、調査基地で、まだ治療薬のない色のカードを%n枚使います。</numerusform>
        </translation>
    </message>
    <message>
        <source>A cure takes one card fewer.</source>
        <translation>治療薬に必要なカードが1枚少なくなります。</translation>
    </message>
    <message>
        <source>A cure takes {cards} cards, so it needs as many cities. It has {count}.</source>
        <translation>治療薬にはカードが{cards}枚必要なので、都市も同じ数だけ必要です。今は{count}都市です。</translation>
    </message>
    <message>
        <source>A quiet night: no city was infected</source>
        <translation>静かな夜：どの都市も感染しなかった</translation>
    </message>
    <message>
        <source>A second epidemic comes next. Play an event first?</source>
        <translation>続けて2枚目のエピデミックが起きます。先にイベントを使いますか？</translation>
    </message>
    <message>
        <source>A station is built where your pawn stands, with that city&apos;s card.</source>
        <translation>調査基地は、自分のコマがいる都市に、その都市のカードで設置します。</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Actions in a turn</source>
        <translation>1手番のアクション数</translation>
    </message>
    <message>
        <source>Actions: {count}</source>
        <translation>アクション：{count}</translation>
    </message>
    <message>
        <source>Add a city</source>
        <translation>都市を追加</translation>
    </message>
    <message numerus="yes">
        <source>After an epidemic, first treat three-cube cities whose cards went back on top. {city} had %n outbreak(s).</source>
        <translation>
            <numerusform>{city}でアウトブレイクが%n回起きました。エピデミックのあとは、カードが山札の上に戻ったコマ3個の都市から治療しましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agree who collects each colour, and meet in a card&apos;s city to pass it. The team shared %n card(s).</source>
        <translation>
            <numerusform>チームで受け渡したカードは%n枚でした。誰がどの色を集めるかを早めに決め、カードの都市で落ち合って渡しましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Airlift</source>
        <translation>空輸</translation>
    </message>
    <message>
        <source>Airlift {seat} to {city}</source>
        <translation>{seat}を{city}へ空輸する</translation>
    </message>
    <message>
        <source>Airlifted {seat} to {city}</source>
        <translation>{seat}を{city}へ空輸した</translation>
    </message>
    <message>
        <source>Algiers</source>
        <translation>アルジェ</translation>
    </message>
    <message>
        <source>All right, I will hold on to {card}.</source>
        <translation>わかりました。{card}は取っておきます。</translation>
    </message>
    <message>
        <source>All right, I will use my own judgement.</source>
        <translation>わかりました。自分で判断します。</translation>
    </message>
    <message>
        <source>All right, though with {cards} I am nearer that cure myself.</source>
        <translation>わかりました。ただ、{cards}を持つ私のほうが治療薬には近いですよ。</translation>
    </message>
    <message>
        <source>All told</source>
        <translation>総合</translation>
    </message>
    <message>
        <source>An empty map</source>
        <translation>空のマップ</translation>
    </message>
    <message>
        <source>An epidemic came up</source>
        <translation>エピデミックが出た</translation>
    </message>
    <message>
        <source>An event costs no action, and can be played on anyone&apos;s turn.</source>
        <translation>イベントはアクションを使わず、誰の手番でも使えます。</translation>
    </message>
    <message>
        <source>Another city is about to be infected. Play an event first?</source>
        <translation>次の都市が感染します。先にイベントを使いますか？</translation>
    </message>
    <message>
        <source>Any city card of yours can pass to a player in your city, on your turn or theirs.</source>
        <translation>同じ都市にいる相手に、どの都市カードでも渡せます。相手の手番でもかまいません。</translation>
    </message>
    <message>
        <source>Are you still collecting {colour}? If so, say it again.</source>
        <translation>まだ{colour}を集めていますか？それなら、もう一度言ってください。</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>今の山札で</translation>
    </message>
    <message numerus="yes">
        <source>At a station with %n {colour} card(s), drag one of them here.</source>
        <translation>
            <numerusform>{colour}のカード%n枚を持って調査基地にいるとき、その1枚をここへドラッグします。</numerusform>
        </translation>
    </message>
    <message>
        <source>Atlanta</source>
        <translation>アトランタ</translation>
    </message>
    <message>
        <source>Baghdad</source>
        <translation>バグダッド</translation>
    </message>
    <message>
        <source>Bangkok</source>
        <translation>バンコク</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Begin at turn {number}, which is {seat}&apos;s</source>
        <translation>{number}ターン目（{seat}の手番）から始める</translation>
    </message>
    <message>
        <source>Beijing</source>
        <translation>北京</translation>
    </message>
    <message>
        <source>Bogotá</source>
        <translation>ボゴタ</translation>
    </message>
    <message>
        <source>Buenos Aires</source>
        <translation>ブエノスアイレス</translation>
    </message>
    <message>
        <source>Build a station in any city</source>
        <translation>好きな都市に調査基地を設置する</translation>
    </message>
    <message>
        <source>Build a station in any city.</source>
        <translation>好きな都市に調査基地を置く。</translation>
    </message>
    <message>
        <source>Build a station in {city}</source>
        <translation>{city}に調査基地を設置する</translation>
    </message>
    <message>
        <source>Build a station in {city}, spending its card</source>
        <translation>{city}のカードを使って調査基地を設置する</translation>
    </message>
    <message>
        <source>Build without a card. Once a turn, spend any city card to fly from a station to any city.</source>
        <translation>カードなしで調査基地を設置できます。手番に1回、好きな都市カード1枚で調査基地からどこへでも飛べます。</translation>
    </message>
    <message>
        <source>Builds with no card, and flies from stations</source>
        <translation>カードなしで設置し、調査基地から飛べる</translation>
    </message>
    <message>
        <source>Built a station in {city}</source>
        <translation>{city}に調査基地を設置した</translation>
    </message>
    <message>
        <source>By the rules, whoever holds the city with the largest population starts.</source>
        <translation>ルールでは、人口が最も多い都市のカードを持つ人から始めます。</translation>
    </message>
    <message>
        <source>Cairo</source>
        <translation>カイロ</translation>
    </message>
    <message>
        <source>Cards are only discarded when a hand is over the limit.</source>
        <translation>カードを捨てるのは、手札が上限を超えたときだけです。</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>最初に配る枚数</translation>
    </message>
    <message>
        <source>Cards for a cure</source>
        <translation>治療薬に必要な枚数</translation>
    </message>
    <message>
        <source>Cards left: {count}</source>
        <translation>山札：{count}枚</translation>
    </message>
    <message>
        <source>Cards that Forecast rearranges</source>
        <translation>予測で並べ替える枚数</translation>
    </message>
    <message numerus="yes">
        <source>Careful: we can bear only %n more outbreak(s).</source>
        <translation>
            <numerusform>気をつけて。アウトブレイクに耐えられるのは、あと%n回です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance of being infected next: {percent} ({fraction})</source>
        <translation>次に感染する確率：{percent}（{fraction}）</translation>
    </message>
    <message>
        <source>Change of plan: {plan}</source>
        <translation>予定変更です。{plan}</translation>
    </message>
    <message>
        <source>Charter a flight to {city}, spending {card}</source>
        <translation>{card}のカードを使い、チャーター便で{city}へ</translation>
    </message>
    <message>
        <source>Chartered a flight to {city}, spending {card}</source>
        <translation>{card}のカードを使い、チャーター便で{city}へ飛んだ</translation>
    </message>
    <message>
        <source>Chennai</source>
        <translation>チェンナイ</translation>
    </message>
    <message>
        <source>Chicago</source>
        <translation>シカゴ</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n more {colour} card(s) to spend on the cure.</source>
        <translation>
            <numerusform>治療薬に使う{colour}のカードを、あと%n枚選んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose any pawn, and the city that it flies to.</source>
        <translation>好きなプレイヤーのコマと、行き先の都市を選んでください。</translation>
    </message>
    <message>
        <source>Choose for me</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Choose the city card that pays for the flight.</source>
        <translation>移動に使う都市カードを選んでください。</translation>
    </message>
    <message>
        <source>Choose the city that gets a station.</source>
        <translation>調査基地を置く都市を選んでください。</translation>
    </message>
    <message>
        <source>Choose the infection card that leaves the game.</source>
        <translation>ゲームから取り除く感染カードを選んでください。</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>都市</translation>
    </message>
    <message>
        <source>Cities with three cubes</source>
        <translation>病原体コマが3個ある都市</translation>
    </message>
    <message numerus="yes">
        <source>Click %n more {colour} card(s) to spend on the cure.</source>
        <translation>
            <numerusform>治療薬に使う{colour}のカードを、あと%n枚クリックしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a city, an event, the role or a figure to set it, or drag the pieces. Then press Begin.</source>
        <translation>都市、イベント、役割、数値をクリックするか、コマをドラッグして設定し、「開始」を押してください。</translation>
    </message>
    <message>
        <source>Click the city card that pays for the flight.</source>
        <translation>移動に使う都市カードをクリックしてください。</translation>
    </message>
    <message>
        <source>Click the city of each card that Forecast shows.</source>
        <translation>「予測」でめくったカードの都市を、1枚ずつクリックしてください。</translation>
    </message>
    <message>
        <source>Click the city on the bottom infection card.</source>
        <translation>山札の底にある感染カードの都市をクリックしてください。</translation>
    </message>
    <message>
        <source>Click the city or event of each card dealt to {seat}.</source>
        <translation>{seat}に配られたカードの都市かイベントを、1枚ずつクリックしてください。</translation>
    </message>
    <message>
        <source>Click the city that gets a station.</source>
        <translation>調査基地を置く都市をクリックしてください。</translation>
    </message>
    <message>
        <source>Click the infection card that leaves the game.</source>
        <translation>ゲームから取り除く感染カードをクリックしてください。</translation>
    </message>
    <message>
        <source>Click the role that was dealt.</source>
        <translation>配られた役割をクリックしてください。</translation>
    </message>
    <message>
        <source>Click to look through it.</source>
        <translation>クリックすると中身を確認できます。</translation>
    </message>
    <message>
        <source>Click where it lies, then type its name.</source>
        <translation>置く場所をクリックして、名前を入力してください。</translation>
    </message>
    <message>
        <source>Colour: {colour}. Population: {population}. Connected to {cities}.</source>
        <translation>色：{colour}。人口：{population}。つながっている都市：{cities}。</translation>
    </message>
    <message>
        <source>Connected to {cities}</source>
        <translation>つながっている都市：{cities}</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>つながり</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>都市のつながり</translation>
    </message>
    <message>
        <source>Contingency Planner</source>
        <translation>危機管理官</translation>
    </message>
    <message>
        <source>Count the deck from the cards entered</source>
        <translation>入力したカードから山札の枚数を求める</translation>
    </message>
    <message>
        <source>Cubes</source>
        <translation>コマの数</translation>
    </message>
    <message>
        <source>Cubes on the board</source>
        <translation>盤上の病原体コマ</translation>
    </message>
    <message>
        <source>Cure</source>
        <translation>治療薬</translation>
    </message>
    <message>
        <source>Cure four diseases together before the world falls.</source>
        <translation>世界が崩れる前に、力を合わせて4つの治療薬を見つけよう。</translation>
    </message>
    <message numerus="yes">
        <source>Cure the {colour} disease with %n card(s)</source>
        <translation>
            <numerusform>カード%n枚で{colour}の治療薬を発見する</numerusform>
        </translation>
    </message>
    <message>
        <source>Cure {colour}</source>
        <translation>{colour}の治療薬</translation>
    </message>
    <message>
        <source>Cured</source>
        <translation>治療薬あり</translation>
    </message>
    <message>
        <source>Cured the {colour} disease</source>
        <translation>{colour}の治療薬を発見した</translation>
    </message>
    <message>
        <source>Cures are discovered here, and shuttles fly between stations.</source>
        <translation>治療薬はここで発見します。基地どうしはシャトル便で行き来できます。</translation>
    </message>
    <message>
        <source>Cures discovered</source>
        <translation>発見した治療薬</translation>
    </message>
    <message>
        <source>Cures with one card fewer</source>
        <translation>1枚少ないカードで治療薬を発見する</translation>
    </message>
    <message>
        <source>Cures {count} / {limit}</source>
        <translation>治療薬 {count} / {limit}</translation>
    </message>
    <message>
        <source>Curing at the wrong moment or with the wrong cards</source>
        <translation>治療薬を作る時機や使うカードを誤る</translation>
    </message>
    <message>
        <source>Cut the rest into piles of {sizes}, and shuffle one epidemic into each.</source>
        <translation>残りを{sizes}枚の山に分け、それぞれにエピデミックを1枚混ぜます。</translation>
    </message>
    <message>
        <source>Delhi</source>
        <translation>デリー</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Disc.</source>
        <translation>捨</translation>
    </message>
    <message>
        <source>Discard {card}</source>
        <translation>{card}を捨てる</translation>
    </message>
    <message>
        <source>Discarded: {cities}</source>
        <translation>捨て札：{cities}</translation>
    </message>
    <message>
        <source>Discarding a card worth keeping for a cure</source>
        <translation>治療薬のために残すべきカードを捨てる</translation>
    </message>
    <message>
        <source>Discarding the more useful card</source>
        <translation>役に立つほうのカードを捨てる</translation>
    </message>
    <message>
        <source>Discovering cures</source>
        <translation>治療薬の発見</translation>
    </message>
    <message>
        <source>Disease</source>
        <translation>病原体</translation>
    </message>
    <message>
        <source>Diseases</source>
        <translation>病原体</translation>
    </message>
    <message>
        <source>Diseases eradicated</source>
        <translation>根絶した病原体</translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation>通信司令員</translation>
    </message>
    <message>
        <source>Do not skip the next infection step</source>
        <translation>次の感染の処理を飛ばさない</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>Drag any pawn to any city.</source>
        <translation>好きなプレイヤーのコマを、好きな都市へドラッグしてください。</translation>
    </message>
    <message>
        <source>Drag from one city to another. Over half the map apart, they are joined round its edge.</source>
        <translation>都市から都市へドラッグしてください。マップの半分以上離れていると、端を回ってつながります。</translation>
    </message>
    <message>
        <source>Drag one to your city to build it.</source>
        <translation>自分のいる都市へドラッグすると設置できます。</translation>
    </message>
    <message>
        <source>Drag the infection cards into the order they will come, then press Done.</source>
        <translation>感染カードを引かれる順にドラッグして並べ、「決定」を押してください。</translation>
    </message>
    <message>
        <source>Drag your pawn to a city, a cube off your city, or a card to where it is used.</source>
        <translation>自分のコマは行き先へ、病原体コマは都市の外へ、カードは使う場所へドラッグしてください。</translation>
    </message>
    <message>
        <source>Draw a connection</source>
        <translation>都市をつなぐ</translation>
    </message>
    <message>
        <source>Draw a player card, and click its city or its card.</source>
        <translation>プレイヤーカードを1枚引き、その都市かカードをクリックしてください。</translation>
    </message>
    <message>
        <source>Draw both cards together. An epidemic is not replaced.</source>
        <translation>2枚まとめて引きます。エピデミックの代わりは引きません。</translation>
    </message>
    <message>
        <source>Draw two cards</source>
        <translation>カードを2枚引く</translation>
    </message>
    <message>
        <source>Drew an epidemic</source>
        <translation>エピデミックを引いた</translation>
    </message>
    <message>
        <source>Drew {card}</source>
        <translation>{card}を引いた</translation>
    </message>
    <message>
        <source>Drive to {city}</source>
        <translation>{city}へ移動する</translation>
    </message>
    <message numerus="yes">
        <source>Drive via {via} · %n action(s)</source>
        <translation>
            <numerusform>{via}経由で移動・%nアクション</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drive · %n action(s)</source>
        <translation>
            <numerusform>移動・%nアクション</numerusform>
        </translation>
    </message>
    <message>
        <source>Drove to {city}</source>
        <translation>{city}へ移動した</translation>
    </message>
    <message>
        <source>Each city&apos;s chance of being turned up: with the deck as it is, and allowing for an epidemic first.</source>
        <translation>各都市がめくられる確率です。「次」はいまの山札のまま、「総合」は先にエピデミックが起きる場合も含みます。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message numerus="yes">
        <source>End the turn with %n action(s) unused</source>
        <translation>
            <numerusform>%nアクションを残して手番を終える</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End the turn with %n action(s) unused?</source>
        <translation>
            <numerusform>%nアクションを残して手番を終えますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>手番終了</translation>
    </message>
    <message>
        <source>Ending a turn out of place for handing over a card</source>
        <translation>カードを受け渡しにくい場所で手番を終える</translation>
    </message>
    <message>
        <source>Ending a turn too far from the cities in danger</source>
        <translation>危ない都市から遠い場所で手番を終える</translation>
    </message>
    <message numerus="yes">
        <source>Enough for %n more draw(s). You lose if two cards cannot be drawn.</source>
        <translation>
            <numerusform>あと%n回補充できます。2枚引けなくなると敗北です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>エピデミック</translation>
    </message>
    <message>
        <source>Epidemic in {city}</source>
        <translation>{city}でエピデミックが起きた</translation>
    </message>
    <message>
        <source>Epidemic next draw</source>
        <translation>次にエピデミック</translation>
    </message>
    <message>
        <source>Epidemic next draw: {percent}</source>
        <translation>次にエピデミック：{percent}</translation>
    </message>
    <message>
        <source>Epidemic: move the rate on, give the bottom infection card&apos;s city 3 cubes, shuffle the discards on top.</source>
        <translation>エピデミック：感染率を進め、底の感染カードの都市にコマを3個置き、捨て札を混ぜて上に戻します。</translation>
    </message>
    <message>
        <source>Epidemics</source>
        <translation>エピデミック</translation>
    </message>
    <message>
        <source>Epidemics {count} / {limit}</source>
        <translation>エピデミック {count} / {limit}</translation>
    </message>
    <message>
        <source>Epidemics: {count}</source>
        <translation>エピデミック：{count}</translation>
    </message>
    <message>
        <source>Eradicated</source>
        <translation>根絶済み</translation>
    </message>
    <message>
        <source>Eradicated the {colour} disease</source>
        <translation>{colour}の病原体を根絶した</translation>
    </message>
    <message>
        <source>Essen</source>
        <translation>エッセン</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Every disease has its cure.</source>
        <translation>すべての治療薬がそろいました。</translation>
    </message>
    <message>
        <source>Every station is in use. Choose the one that moves to {city}.</source>
        <translation>調査基地はすべて使用中です。{city}へ移す基地を選んでください。</translation>
    </message>
    <message>
        <source>Every station is in use. Click the one that moves to {city}.</source>
        <translation>調査基地はすべて使用中です。{city}へ移す基地をクリックしてください。</translation>
    </message>
    <message>
        <source>Every station is on the board already.</source>
        <translation>調査基地はすべて盤上にあります。</translation>
    </message>
    <message>
        <source>Every {colour} cube is on the board already.</source>
        <translation>{colour}の病原体コマはすべて盤上にあります。</translation>
    </message>
    <message>
        <source>First infections</source>
        <translation>最初の感染</translation>
    </message>
    <message>
        <source>Flew direct to {city}</source>
        <translation>直行便で{city}へ飛んだ</translation>
    </message>
    <message>
        <source>Flew from a station to {city}</source>
        <translation>調査基地から{city}へ飛んだ</translation>
    </message>
    <message>
        <source>Flew {seat} to {city}, spending {card}</source>
        <translation>{card}のカードを使い、{seat}を{city}へ送った</translation>
    </message>
    <message>
        <source>Fly direct to {city}, spending its card</source>
        <translation>{city}のカードを使い、直行便で飛ぶ</translation>
    </message>
    <message>
        <source>Fly to this city or from it, build there, or save it for the {colour} cure.</source>
        <translation>この都市への移動、この都市からの移動、基地の設置、{colour}の治療薬に使えます。</translation>
    </message>
    <message>
        <source>Fly to {city}, spending any city card</source>
        <translation>好きな都市カードを使い、{city}へ飛ぶ</translation>
    </message>
    <message numerus="yes">
        <source>Fly via {via} · %n action(s) · spends {cards}</source>
        <translation>
            <numerusform>{via}経由で飛ぶ・%nアクション・{cards}を使用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fly · %n action(s) · spends {cards}</source>
        <translation>
            <numerusform>飛ぶ・%nアクション・{cards}を使用</numerusform>
        </translation>
    </message>
    <message>
        <source>Flying or building with a card worth keeping for a cure</source>
        <translation>治療薬のために残すべきカードを移動や調査基地に使う</translation>
    </message>
    <message>
        <source>Flying with a card</source>
        <translation>カードを使う移動</translation>
    </message>
    <message>
        <source>For an action, store one discarded event outside your hand. Once played, it leaves the game.</source>
        <translation>1アクションで、捨て札のイベント1枚を手札とは別に確保します。使ったあとはゲームから除かれます。</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>山札の上から</translation>
    </message>
    <message>
        <source>From there, {card} pays for a flight anywhere.</source>
        <translation>そこからなら、{card}でどこへでも飛べます。</translation>
    </message>
    <message>
        <source>From {city}, the {role} can charter a flight anywhere.</source>
        <translation>{city}からなら、{role}はチャーター便でどこへでも飛べます。</translation>
    </message>
    <message>
        <source>From {city}, {player} would shield {cities}.</source>
        <translation>{city}からなら、{player}が{cities}を守れます。</translation>
    </message>
    <message>
        <source>Getting less from an event than it could give</source>
        <translation>イベントの効果を生かしきれない</translation>
    </message>
    <message>
        <source>Give the turn to {seat}</source>
        <translation>{seat}の手番にする</translation>
    </message>
    <message>
        <source>Gives any city card</source>
        <translation>どの都市カードでも渡せる</translation>
    </message>
    <message>
        <source>Go to turn {number}, which is {seat}&apos;s</source>
        <translation>{number}ターン目（{seat}の手番）に進む</translation>
    </message>
    <message>
        <source>Go up to {level}, now that you have won with {count}.</source>
        <translation>エピデミック{count}枚で勝利しました。{level}に挑戦しましょう。</translation>
    </message>
    <message>
        <source>Good. I will save any {colour} cards that I draw.</source>
        <translation>いいですね。{colour}のカードを引いたら取っておきます。</translation>
    </message>
    <message>
        <source>Good. I will save {cards} for you.</source>
        <translation>いいですね。{cards}は取っておきます。</translation>
    </message>
    <message>
        <source>Hand limit</source>
        <translation>手札の上限</translation>
    </message>
    <message>
        <source>Here in {city}</source>
        <translation>ここ（{city}）で</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Holding back an event that was needed now</source>
        <translation>いま必要なイベントを出し惜しむ</translation>
    </message>
    <message>
        <source>I am giving up on {city}. Ask again if it still matters.</source>
        <translation>{city}はあきらめます。まだ必要なら、もう一度言ってください。</translation>
    </message>
    <message>
        <source>I am keeping {cards} for {player}.</source>
        <translation>{cards}は{player}のために取っておきます。</translation>
    </message>
    <message>
        <source>I am there already, and will see to it.</source>
        <translation>ちょうどそこにいます。任せてください。</translation>
    </message>
    <message>
        <source>I am there already, and will wait for you.</source>
        <translation>もうそこにいます。待っていますね。</translation>
    </message>
    <message>
        <source>I can spare {card}.</source>
        <translation>{card}は手放してもかまいません。</translation>
    </message>
    <message>
        <source>I cannot bring a {colour} card this turn</source>
        <translation>この手番では{colour}のカードを届けられません</translation>
    </message>
    <message>
        <source>I cannot keep {cards}</source>
        <translation>{cards}は取っておけません</translation>
    </message>
    <message>
        <source>I cannot leave {colour} to you</source>
        <translation>{colour}はお任せできません</translation>
    </message>
    <message>
        <source>I cannot stay in {city}</source>
        <translation>{city}には留まれません</translation>
    </message>
    <message>
        <source>I have kept {card} a long while. Ask again if you still want it.</source>
        <translation>{card}をずいぶん長く持っています。まだ必要なら、もう一度言ってください。</translation>
    </message>
    <message>
        <source>I need {card} for the cure.</source>
        <translation>治療薬に{card}が必要です。</translation>
    </message>
    <message>
        <source>I need {card} to build the station.</source>
        <translation>調査基地の設置に{card}が必要です。</translation>
    </message>
    <message>
        <source>I need {card} to pass it on.</source>
        <translation>{card}は仲間に渡したいのです。</translation>
    </message>
    <message>
        <source>I need {card} to pay for a flight.</source>
        <translation>飛行機での移動に{card}が必要です。</translation>
    </message>
    <message>
        <source>I reckon our chance would fall from {before}% to {after}%</source>
        <translation>勝率が{before}%から{after}%に下がりそうです</translation>
    </message>
    <message>
        <source>I reckon that {player} would be better placed in {city}.</source>
        <translation>{player}は{city}にいるほうが動きやすいと思います。</translation>
    </message>
    <message>
        <source>I see no other way</source>
        <translation>ほかに手がありません</translation>
    </message>
    <message>
        <source>I will collect</source>
        <translation>集める色を伝える</translation>
    </message>
    <message>
        <source>I will collect {colour}.</source>
        <translation>{colour}は私が集めます。</translation>
    </message>
    <message>
        <source>I will {deed}.</source>
        <translation>{deed}します。</translation>
    </message>
    <message>
        <source>I will {first}, then {last}.</source>
        <translation>{first}してから、{last}します。</translation>
    </message>
    <message>
        <source>I will {first}, {second}, then {last}.</source>
        <translation>{first}し、{second}してから、{last}します。</translation>
    </message>
    <message numerus="yes">
        <source>I would play {card} now, before the next %n infection(s).</source>
        <translation>
            <numerusform>次の%n回の感染の前に、いま「{card}」を使いたいです。</numerusform>
        </translation>
    </message>
    <message>
        <source>I would play {card} now, for fear of an outbreak in {cities}.</source>
        <translation>{cities}のアウトブレイクが心配なので、いま「{card}」を使いたいです。</translation>
    </message>
    <message>
        <source>In {city}, a card can then change hands.</source>
        <translation>そうすれば、{city}でカードを受け渡せます。</translation>
    </message>
    <message>
        <source>In {city}, to get its {colour} card</source>
        <translation>{city}で（{colour}のカードをもらう）</translation>
    </message>
    <message>
        <source>In {city}, to hand over its {colour} card</source>
        <translation>{city}で（{colour}のカードを渡す）</translation>
    </message>
    <message>
        <source>In {city}, {player} can cure {colour}.</source>
        <translation>{city}なら、{player}が{colour}の治療薬を発見できます。</translation>
    </message>
    <message numerus="yes">
        <source>In {city}, {player} can treat %n cube(s).</source>
        <translation>
            <numerusform>{city}には、{player}が治療できるコマが%n個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>感染率の上昇</translation>
    </message>
    <message>
        <source>Infect</source>
        <translation>感染</translation>
    </message>
    <message>
        <source>Infection card</source>
        <translation>感染カード</translation>
    </message>
    <message>
        <source>Insert after it</source>
        <translation>後ろに挿入</translation>
    </message>
    <message>
        <source>Insert before it</source>
        <translation>前に挿入</translation>
    </message>
    <message>
        <source>Intensify</source>
        <translation>度合いの増加</translation>
    </message>
    <message>
        <source>It does not throw {card} away unplayed.</source>
        <translation>{card}を使わないまま捨てずに済みます。</translation>
    </message>
    <message numerus="yes">
        <source>It ends %n drive(s) from {city}, where a {colour} card can change hands.</source>
        <translation>
            <numerusform>{colour}のカードを受け渡せる{city}まで、あと%n歩になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It eradicates {colour}, so that its infection cards do no more harm.</source>
        <translation>{colour}を根絶でき、その色の感染カードは無害になります。</translation>
    </message>
    <message numerus="yes">
        <source>It flies the {role} to {city} for free, %n drive(s) away.</source>
        <translation>
            <numerusform>アクションを使わずに、{role}を%n歩先の{city}へ運べます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives up the station in {city}, with another %n drive(s) away.</source>
        <translation>
            <numerusform>{city}の調査基地を撤去しても、%n歩先に別の調査基地があります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives up {card}, and keeps %n {colour} card(s) for the cure.</source>
        <translation>
            <numerusform>{card}を手放し、治療薬のために{colour}のカード%n枚を残します。</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives up {card}, and keeps the rest of the hand.</source>
        <translation>{card}を手放し、ほかの手札を残します。</translation>
    </message>
    <message>
        <source>It gives up {card}, since {colour} already has its cure.</source>
        <translation>{colour}の治療薬はもうあるので、{card}を手放します。</translation>
    </message>
    <message>
        <source>It gives up {card}, which does not weaken the team&apos;s best {colour} hand.</source>
        <translation>{card}を手放しても、チームでいちばんそろっている{colour}の手札には響きません。</translation>
    </message>
    <message>
        <source>It hands {card} to the {role}, making {held} of {cost} {colour} cards.</source>
        <translation>{card}を{role}に渡せば、{colour}のカードが必要な{cost}枚のうち{held}枚になります。</translation>
    </message>
    <message>
        <source>It hands {card} to the {role}, to fly or build with.</source>
        <translation>{card}を{role}に渡せば、移動や建設に使えます。</translation>
    </message>
    <message>
        <source>It hands {card} to the {role}: {held} {colour} cards, enough to cure.</source>
        <translation>{card}を{role}に渡せば、{colour}のカードが{held}枚になり、治療薬の分がそろいます。</translation>
    </message>
    <message>
        <source>It has been found, so these cards are free to spend on travel.</source>
        <translation>発見済みなので、この色のカードは移動に使えます。</translation>
    </message>
    <message numerus="yes">
        <source>It holds back {city}, with {cubes}, for %n step(s) of infections.</source>
        <translation>
            <numerusform>{cubes}がある{city}を、感染の処理%n回分だけ後回しにできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>このままでよい</translation>
    </message>
    <message>
        <source>It keeps a {colour} card that could yet go towards the cure.</source>
        <translation>治療薬に使えるかもしれない{colour}のカードを残せます。</translation>
    </message>
    <message numerus="yes">
        <source>It keeps the station in {city}, %n drive(s) from the nearest other.</source>
        <translation>
            <numerusform>ほかの調査基地から%n歩離れた、{city}の調査基地を残せます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps the {role}&apos;s %n {colour} card(s) for the cure.</source>
        <translation>
            <numerusform>{role}の{colour}のカード%n枚を、治療薬のために残せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps {card}, for a flight to the cubes in {city}.</source>
        <translation>{card}を残せば、コマのある{city}へ向かうのに使えます。</translation>
    </message>
    <message>
        <source>It keeps {card}, to fly or build with.</source>
        <translation>{card}を残せば、移動や建設に使えます。</translation>
    </message>
    <message>
        <source>It keeps {card}, which the {role} needs to cure {colour}.</source>
        <translation>{role}が{colour}の治療薬に使う{card}を残せます。</translation>
    </message>
    <message>
        <source>It leaves enough {colour} cards in the game for the cure.</source>
        <translation>治療薬に必要な{colour}のカードが足りなくなるのを防げます。</translation>
    </message>
    <message numerus="yes">
        <source>It leaves only %n cube(s) to go to eradicate {colour}.</source>
        <translation>
            <numerusform>{colour}の根絶まで、コマがあと%n個になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves the {role} %n drive(s) from a station, ready to cure {colour}.</source>
        <translation>
            <numerusform>{colour}の治療薬のカードをそろえた{role}が、調査基地まであと%n歩になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves the {role} %n drive(s) from {city}&apos;s {cubes}.</source>
        <translation>
            <numerusform>{role}が、{cubes}のある{city}まであと%n歩になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the {role} at a station, one shuttle from any other.</source>
        <translation>{role}が調査基地にいれば、シャトル便でどの調査基地へも飛べます。</translation>
    </message>
    <message>
        <source>It leaves the {role} at a station, ready to cure {colour}.</source>
        <translation>{colour}の治療薬のカードをそろえた{role}が、調査基地で待機できます。</translation>
    </message>
    <message numerus="yes">
        <source>It leaves the {role} in {city}, next to %n (city|cities).</source>
        <translation>
            <numerusform>{role}は、%n都市と隣り合う{city}で待機します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves the {role} in {city}, with %n cube(s) to treat.</source>
        <translation>
            <numerusform>{role}がコマ%n個のある{city}にいれば、すぐに治療できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the {role} more {colour} cards for the cure.</source>
        <translation>治療薬に使う{colour}のカードを、{role}の手札に多く残せます。</translation>
    </message>
    <message>
        <source>It lets fewer actions go to waste.</source>
        <translation>むだになるアクションを減らせます。</translation>
    </message>
    <message>
        <source>It needs exactly one position. Drag it on the map.</source>
        <translation>位置がちょうど1つ必要です。マップ上でドラッグしてください。</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n cube(s) off the board in all.</source>
        <translation>
            <numerusform>合わせて%n個のコマを取り除けます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n cube(s) off {city}, which is safe only while guarded.</source>
        <translation>
            <numerusform>{city}が安全なのは守っている間だけなので、コマを%n個取り除いておきます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n cube(s) off {city}, which is {percent} likely to be infected next.</source>
        <translation>
            <numerusform>次に{percent}の確率で感染する{city}から、コマを%n個取り除けます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n {colour} cube(s) off {city}.</source>
        <translation>
            <numerusform>{city}から{colour}のコマを%n個取り除けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes back {card}, to be played a second time.</source>
        <translation>{card}を回収して、もう一度使えます。</translation>
    </message>
    <message>
        <source>It treats {city}, a cube from an outbreak and {percent} likely to be infected next.</source>
        <translation>あと1個でアウトブレイクする{city}を治療できます。次に感染する確率は{percent}です。</translation>
    </message>
    <message>
        <source>It treats {city}, where an outbreak would set off another in {other}.</source>
        <translation>アウトブレイクすると{other}に連鎖する{city}を治療できます。</translation>
    </message>
    <message>
        <source>It treats {city}, where one more {colour} cube would cause an outbreak.</source>
        <translation>{colour}のコマがあと1個でアウトブレイクする{city}を治療できます。</translation>
    </message>
    <message>
        <source>It treats {city}, where the next epidemic could bring an outbreak.</source>
        <translation>次のエピデミックでアウトブレイクしかねない{city}を治療できます。</translation>
    </message>
    <message>
        <source>It waits in {city}, so that its card can pass to the {role}.</source>
        <translation>{city}で待てば、その都市のカードを{role}の手札に移せます。</translation>
    </message>
    <message>
        <source>It was {city}</source>
        <translation>正しくは{city}</translation>
    </message>
    <message>
        <source>Its infection card has left the game.</source>
        <translation>この都市の感染カードはゲームから除かれています。</translation>
    </message>
    <message>
        <source>Its infection card is in layer {number} from the top.</source>
        <translation>この都市の感染カードは、上から{number}番目の層にあります。</translation>
    </message>
    <message>
        <source>Keep a card</source>
        <translation>カードを取っておいて</translation>
    </message>
    <message>
        <source>Keeps cubes out of this city and its neighbours</source>
        <translation>今いる都市と隣の都市に病原体コマを置かせない</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>温存</translation>
    </message>
    <message>
        <source>Last tapped</source>
        <translation>直前の入力</translation>
    </message>
    <message>
        <source>Later turns</source>
        <translation>新しい手番</translation>
    </message>
    <message numerus="yes">
        <source>Leave %n action(s)</source>
        <translation>
            <numerusform>残りアクションを%nにする</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %n card(s) in the player deck</source>
        <translation>
            <numerusform>プレイヤーカードの山札を%n枚にする</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaving a city with three cubes untreated</source>
        <translation>病原体コマが3個ある都市を治療せずに残す</translation>
    </message>
    <message>
        <source>Leaving a full set of cards too far from a station</source>
        <translation>カードがそろっているのに調査基地から離れている</translation>
    </message>
    <message>
        <source>Leaving actions unused</source>
        <translation>アクションを使い残す</translation>
    </message>
    <message>
        <source>Leaving cubes that you had time to treat</source>
        <translation>治療する余裕があった病原体コマを残す</translation>
    </message>
    <message>
        <source>Make {seat} the {role}</source>
        <translation>{seat}を{role}にする</translation>
    </message>
    <message>
        <source>Mark this turn&apos;s flight as unused</source>
        <translation>この手番の特別な移動を未使用にする</translation>
    </message>
    <message>
        <source>Mark this turn&apos;s flight as used</source>
        <translation>この手番の特別な移動を使用済みにする</translation>
    </message>
    <message>
        <source>Meet</source>
        <translation>合流</translation>
    </message>
    <message>
        <source>Meet me</source>
        <translation>合流して</translation>
    </message>
    <message>
        <source>Misjudging when a flight is worth its card</source>
        <translation>カードを使って飛ぶ価値を見誤る</translation>
    </message>
    <message>
        <source>Misjudging where a pawn is needed</source>
        <translation>コマが必要とされる場所を見誤る</translation>
    </message>
    <message>
        <source>Misjudging where a research station is needed</source>
        <translation>調査基地の必要な場所を見誤る</translation>
    </message>
    <message>
        <source>Missing a chance to hand over a card for a cure</source>
        <translation>治療薬のためにカードを渡す機会を逃す</translation>
    </message>
    <message>
        <source>Missing a chance to work towards eradicating a disease</source>
        <translation>根絶に近づく機会を逃す</translation>
    </message>
    <message>
        <source>More epidemics were tapped than this difficulty has, and the extra ones are left out.</source>
        <translation>この難易度の枚数を超えるエピデミックは引き継ぎません。</translation>
    </message>
    <message>
        <source>Move any pawn to any city</source>
        <translation>好きなコマを好きな都市へ動かす</translation>
    </message>
    <message>
        <source>Moves others&apos; pawns, or one pawn to another</source>
        <translation>他人のコマを動かす、またはコマを合流させる</translation>
    </message>
    <message>
        <source>Never mind about {subject}.</source>
        <translation>{subject}の件は、もう大丈夫です。</translation>
    </message>
    <message>
        <source>No city overflowed.</source>
        <translation>どの都市でも起きませんでした。</translation>
    </message>
    <message>
        <source>No connections lead here from {city}. Draw one on the map.</source>
        <translation>{city}からここまでつながっていません。マップ上でつないでください。</translation>
    </message>
    <message>
        <source>No epidemic could come yet. Check the difficulty and the player cards left.</source>
        <translation>エピデミックはまだ出ないはずです。難易度とプレイヤーカードの残りを確認してください。</translation>
    </message>
    <message>
        <source>None of the {count} in the deck struck.</source>
        <translation>山札の{count}枚は、どれも起きませんでした。</translation>
    </message>
    <message>
        <source>None of the {count} was found.</source>
        <translation>{count}つとも発見できませんでした。</translation>
    </message>
    <message>
        <source>None, and a win does not need any.</source>
        <translation>ありません。勝利には不要です。</translation>
    </message>
    <message>
        <source>Not tapped</source>
        <translation>未入力</translation>
    </message>
    <message>
        <source>One end</source>
        <translation>一方の端</translation>
    </message>
    <message>
        <source>One more outbreak and we lose.</source>
        <translation>あと1回のアウトブレイクで負けです。</translation>
    </message>
    <message>
        <source>Only {colour} is left. We can do this!</source>
        <translation>残るは{colour}だけ。いけますよ！</translation>
    </message>
    <message>
        <source>Our first cure! Well done.</source>
        <translation>最初の治療薬ですね！お見事です。</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>除</translation>
    </message>
    <message>
        <source>Outbreaks that lose the game</source>
        <translation>敗北になるアウトブレイク数</translation>
    </message>
    <message numerus="yes">
        <source>Pay with colours that are already cured. You let %n {colour} card(s) go, and that cure was never found.</source>
        <translation>
            <numerusform>{colour}のカードを%n枚手放し、その治療薬は発見できませんでした。支払いには、治療薬のある色を使いましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play events before a crisis, since they cost no action. You still held {cards} at the end.</source>
        <translation>{cards}が手札に残りました。イベントはアクションを使わないので、手遅れになる前に使いましょう。</translation>
    </message>
    <message>
        <source>Player cards left: {count}</source>
        <translation>残りのプレイヤーカード：{count}</translation>
    </message>
    <message>
        <source>Playing an event that was worth saving</source>
        <translation>温存すべきイベントを使ってしまう</translation>
    </message>
    <message>
        <source>Playing events</source>
        <translation>イベントの使い方</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>人口</translation>
    </message>
    <message>
        <source>Put {card} back in the box</source>
        <translation>{card}を箱に戻す</translation>
    </message>
    <message>
        <source>Put {city} back among the unseen infection cards</source>
        <translation>{city}をまだ見ていない感染カードの中に戻す</translation>
    </message>
    <message>
        <source>Putting off a cure that was within reach</source>
        <translation>手の届く治療薬を後回しにする</translation>
    </message>
    <message>
        <source>Putting off a research station that the team needed</source>
        <translation>チームに必要な調査基地の設置を後回しにする</translation>
    </message>
    <message>
        <source>Rearrange the top infection cards</source>
        <translation>山札の上の感染カードを並べ替える</translation>
    </message>
    <message>
        <source>Remove an infection discard from the game</source>
        <translation>捨て札の感染カード1枚をゲームから除く</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Research stations</source>
        <translation>調査基地</translation>
    </message>
    <message>
        <source>Roles, if you want their reminders</source>
        <translation>役割（入力すると能力の説明が出ます）</translation>
    </message>
    <message>
        <source>Saving a card that was worth a flight</source>
        <translation>飛ぶ価値があるのにカードを出し惜しむ</translation>
    </message>
    <message>
        <source>Set epidemics to {count}</source>
        <translation>エピデミックを{count}回にする</translation>
    </message>
    <message>
        <source>Set epidemics to {count}, and the infection rate to {rate}</source>
        <translation>エピデミックを{count}回、感染率を{rate}にする</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>局面を作る</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>準備</translation>
    </message>
    <message>
        <source>Setting up a position · {difficulty}</source>
        <translation>局面を作成中・{difficulty}</translation>
    </message>
    <message>
        <source>Sharing a card that did not repay the action</source>
        <translation>アクションに見合わないカードの受け渡しをする</translation>
    </message>
    <message>
        <source>Sharing cards</source>
        <translation>カードの受け渡し</translation>
    </message>
    <message>
        <source>Shuffle {card} into the player deck</source>
        <translation>{card}をプレイヤーカードの山札に混ぜる</translation>
    </message>
    <message>
        <source>Shuffle {cities} onto the infection deck</source>
        <translation>{cities}を混ぜて感染カードの山札の上に置く</translation>
    </message>
    <message>
        <source>Shuffle {city} into the infection deck&apos;s top layer</source>
        <translation>{city}を感染カードの山札の一番上の層に混ぜる</translation>
    </message>
    <message>
        <source>Skip the next infection step</source>
        <translation>次の感染の処理を飛ばす</translation>
    </message>
    <message>
        <source>Skip to turn {number}</source>
        <translation>{number}ターン目まで飛ばす</translation>
    </message>
    <message>
        <source>Sorry, {refusal}: {reason}.</source>
        <translation>すみません、{refusal}。{reason}。</translation>
    </message>
    <message>
        <source>Spend spare actions walking towards cubes or a team-mate. You left {count} unused.</source>
        <translation>{count}アクションを使い残しました。余ったら、コマのある都市や仲間の方へ進みましょう。</translation>
    </message>
    <message>
        <source>Starting city</source>
        <translation>開始都市</translation>
    </message>
    <message>
        <source>Stay near a station when a set is almost complete. You held the cards for {colour}.</source>
        <translation>{colour}のカードはそろっていました。そろいそうなときは、基地の近くにいましょう。</translation>
    </message>
    <message>
        <source>Store {card} on {seat}&apos;s role card</source>
        <translation>{card}を{seat}の役割カードの上に確保する</translation>
    </message>
    <message>
        <source>Take back a request</source>
        <translation>お願いを取り消す</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Takes back a discarded event</source>
        <translation>捨て札のイベントを回収する</translation>
    </message>
    <message>
        <source>Tap an entry to change it. (?) marks one that cannot be right.</source>
        <translation>直す項目をタップしてください。（？）は矛盾のある項目です。</translation>
    </message>
    <message>
        <source>Thank you! Now I can cure {colour}.</source>
        <translation>ありがとう！これで{colour}の治療薬を発見できます。</translation>
    </message>
    <message>
        <source>Thank you. One more {colour} card is all I need.</source>
        <translation>ありがとう。{colour}のカードはあと1枚です。</translation>
    </message>
    <message>
        <source>That brings my {colour} cards to {held} of {cost}.</source>
        <translation>これで私の{colour}のカードは{cost}枚中{held}枚になります。</translation>
    </message>
    <message>
        <source>That clears the cubes from {cities} for free.</source>
        <translation>これで{cities}のコマを、アクションなしで取り除けます。</translation>
    </message>
    <message>
        <source>That is a full {colour} set! I need not save mine.</source>
        <translation>{colour}がそろいましたね！私の分はもう取っておきません。</translation>
    </message>
    <message>
        <source>That makes {held} of {cost} {colour} cards for {player}.</source>
        <translation>これで{player}の{colour}のカードは{cost}枚中{held}枚になります。</translation>
    </message>
    <message numerus="yes">
        <source>That puts {player} %n drive(s) from the cubes in {city}.</source>
        <translation>
            <numerusform>これで{player}は、{city}のコマまであと%n歩です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The aid does not know the cubes since set-up, the pawns, stations and cures, or the player cards drawn. Put those right with Correct.</source>
        <translation>準備より後の病原体コマ、プレイヤーのコマ、調査基地、治療薬、引いたプレイヤーカードは引き継げません。「盤面を修正」で直してください。</translation>
    </message>
    <message>
        <source>The cards that were not tapped are still in its infection deck.</source>
        <translation>タップしなかったカードは、感染カードの山札に残ります。</translation>
    </message>
    <message>
        <source>The cards that you tap in the tracker are listed here, where you can change them.</source>
        <translation>トラッカーでタップしたカードがここに並び、あとから直せます。</translation>
    </message>
    <message>
        <source>The city on the bottom card gets three cubes.</source>
        <translation>山札の底の都市にコマを3個置きます。</translation>
    </message>
    <message>
        <source>The cubes for each card turned up in the set-up, with commas between.</source>
        <translation>準備でめくるカードごとのコマの数を、コンマで区切って入力します。</translation>
    </message>
    <message>
        <source>The difficulty and any roles are from the table aid. The board will ask for the starting hands.</source>
        <translation>難易度と入力済みの役割を引き継ぎます。最初の手札は盤面で入力してください。</translation>
    </message>
    <message>
        <source>The discards are shuffled back on top.</source>
        <translation>捨て札を混ぜて山札の上に戻します。</translation>
    </message>
    <message>
        <source>The earlier {tapped} was {city}</source>
        <translation>前の{tapped}を{city}に直す</translation>
    </message>
    <message>
        <source>The game is at turn {number}. Tap the cards that came before it, or skip them.</source>
        <translation>ゲームは{number}ターン目です。それまでに出たカードをタップするか、飛ばしてください。</translation>
    </message>
    <message>
        <source>The hands, discards and epidemics leave only {most} player cards for the deck, not {count}.</source>
        <translation>手札、捨て札、エピデミックを除くと、山札のプレイヤーカードは{most}枚までで、{count}枚にはなりません。</translation>
    </message>
    <message>
        <source>The infection rate&apos;s marker moves on.</source>
        <translation>感染率のマーカーが1マス進みます。</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>もう一方の端</translation>
    </message>
    <message>
        <source>The pawns and the first station begin here.</source>
        <translation>コマと最初の調査基地をここに置きます。</translation>
    </message>
    <message>
        <source>The player deck begins with {full} cards and loses two a turn, so it cannot have {count} left.</source>
        <translation>山札は{full}枚から始まり、手番ごとに2枚減るので、残り{count}枚にはなりません。</translation>
    </message>
    <message>
        <source>The quarantine shields {city}, where an outbreak would be {percent} likely.</source>
        <translation>{percent}の確率でアウトブレイクする{city}を、検疫で守れます。</translation>
    </message>
    <message>
        <source>The rate&apos;s marker moved on, still at {rate}</source>
        <translation>マーカーが進んだ（感染率は{rate}のまま）</translation>
    </message>
    <message>
        <source>The rest cannot be carried over until History shows all of the set-up&apos;s cards.</source>
        <translation>準備のカードが履歴にそろっていないため、残りは引き継げません。</translation>
    </message>
    <message>
        <source>The track&apos;s seven spaces, with commas between.</source>
        <translation>トラックの7マスの数を、コンマで区切って入力します。</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>The {colour} cure</source>
        <translation>{colour}の治療薬</translation>
    </message>
    <message>
        <source>The {role} would have cleared the cured cubes in {city}.</source>
        <translation>{city}にある治療薬発見済みのコマは、{role}が取り除いているはずです。</translation>
    </message>
    <message numerus="yes">
        <source>Then it places the %n infection card(s) of the set-up that you tapped.</source>
        <translation>
            <numerusform>続いて、タップ済みの準備の感染カード%n枚を反映します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then it places the set-up&apos;s cubes, sorts the infection cards and goes to turn {number}.</source>
        <translation>続いて、準備の病原体コマを置き、感染カードを入力どおりに並べて、{number}ターン目に進みます。</translation>
    </message>
    <message>
        <source>These cities are next to be infected</source>
        <translation>次に感染するのはこれらの都市です</translation>
    </message>
    <message>
        <source>This hand has the cards. Discover it at a research station, for one action.</source>
        <translation>カードがそろっています。調査基地で、1アクションで発見できます。</translation>
    </message>
    <message numerus="yes">
        <source>This hand needs %n more {colour} card(s).</source>
        <translation>
            <numerusform>{colour}のカードがあと%n枚必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>This position is impossible as it stands. {cause}</source>
        <translation>このままではありえない局面です。{cause}</translation>
    </message>
    <message>
        <source>This turn is unfinished, so enter its cards again on the board.</source>
        <translation>この手番は途中なので、そのカードは盤面でもう一度入力してください。</translation>
    </message>
    <message>
        <source>To play: {seat}</source>
        <translation>手番：{seat}</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>治療</translation>
    </message>
    <message>
        <source>Treat a city</source>
        <translation>都市を治療して</translation>
    </message>
    <message numerus="yes">
        <source>Treated %n cube(s) in {cities}</source>
        <translation>
            <numerusform>{cities}でコマを%n個治療した</numerusform>
        </translation>
    </message>
    <message>
        <source>Treating disease</source>
        <translation>感染者の治療</translation>
    </message>
    <message>
        <source>Treating when another action mattered more</source>
        <translation>もっと大事なアクションがあるのに治療する</translation>
    </message>
    <message>
        <source>Treats all of a colour, and clears cured cubes</source>
        <translation>1色をすべて治療し、治療薬のある色は自動で除く</translation>
    </message>
    <message numerus="yes">
        <source>Turn up %n infection card(s), one at a time.</source>
        <translation>
            <numerusform>感染カードを1枚ずつ、%n枚めくります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn {number}, after %n epidemic(s)</source>
        <translation>
            <numerusform>{number}ターン目・エピデミック%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn {number}, {seat}: tap %n infection card(s).</source>
        <translation>
            <numerusform>{number}ターン目・{seat}：感染カードを%n枚タップしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn {number}: {deed}</source>
        <translation>{number}ターン目：{deed}</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>We have the {colour} cure! {count} to go.</source>
        <translation>{colour}の治療薬ができました！あと{count}つです。</translation>
    </message>
    <message>
        <source>We must be in one city to pass a card.</source>
        <translation>カードを受け渡すには、同じ都市にいる必要があります。</translation>
    </message>
    <message>
        <source>What to discard</source>
        <translation>捨てるカード</translation>
    </message>
    <message>
        <source>When to end a turn</source>
        <translation>手番を終える時機</translation>
    </message>
    <message>
        <source>Where to travel</source>
        <translation>移動先</translation>
    </message>
    <message>
        <source>Whoever is dealt the largest city goes first.</source>
        <translation>人口が最も多い都市を配られた人から始めます。</translation>
    </message>
    <message>
        <source>With {card}, {city} would never be drawn again.</source>
        <translation>「{card}」を使えば、{city}はもう引かれません。</translation>
    </message>
    <message>
        <source>With {count} player cards left, the epidemics drawn must be {allowed}, not {epidemics}.</source>
        <translation>プレイヤーカードが残り{count}枚なら、引いたエピデミックは{epidemics}枚ではなく{allowed}枚のはずです。</translation>
    </message>
    <message>
        <source>With {turns} and {outbreaks} to spare.</source>
        <translation>あと{turns}、{outbreaks}の余裕がありました。</translation>
    </message>
    <message>
        <source>Within a round</source>
        <translation>1周以内</translation>
    </message>
    <message>
        <source>an outbreak in {city} would be {percent} likely</source>
        <translation>{percent}の確率で{city}がアウトブレイクしてしまいます</translation>
    </message>
    <message>
        <source>build a station {where}</source>
        <translation>{where}調査基地を設置</translation>
    </message>
    <message>
        <source>built the station in {city}.</source>
        <translation>{city}に基地を設置しました。</translation>
    </message>
    <message>
        <source>cure {colour} {where}</source>
        <translation>{where}{colour}の治療薬を発見</translation>
    </message>
    <message>
        <source>cure {colour} {where} and win us the game</source>
        <translation>{where}{colour}の治療薬を発見して勝利</translation>
    </message>
    <message>
        <source>discovered the {colour} cure in {city}.</source>
        <translation>{city}で{colour}の治療薬を発見しました。</translation>
    </message>
    <message>
        <source>end my turn with {player} {where}</source>
        <translation>{where}{player}と合流</translation>
    </message>
    <message>
        <source>end my turn {where}</source>
        <translation>{where}手番を終了</translation>
    </message>
    <message>
        <source>get as far as {city} on my way to {goal}</source>
        <translation>{goal}を目指して{city}まで移動</translation>
    </message>
    <message>
        <source>give {cards} to {player}</source>
        <translation>{cards}を{player}にお渡し</translation>
    </message>
    <message>
        <source>go to {city}</source>
        <translation>{city}へ移動</translation>
    </message>
    <message>
        <source>go to {city}, next to the cubes in {other}</source>
        <translation>{other}のコマに近い{city}へ移動</translation>
    </message>
    <message>
        <source>handed {card} to {seat}, towards its cure.</source>
        <translation>治療薬に向けて、{card}を{seat}に渡しました。</translation>
    </message>
    <message>
        <source>in {city}</source>
        <translation>{city}で</translation>
    </message>
    <message>
        <source>it would leave {cities} one cube from an outbreak</source>
        <translation>{cities}がアウトブレイク寸前のままになってしまいます</translation>
    </message>
    <message>
        <source>it would put off the {colour} cure</source>
        <translation>{colour}の治療薬が遅れてしまいます</translation>
    </message>
    <message>
        <source>kept the disease out of {city}.</source>
        <translation>{city}を感染から守りました。</translation>
    </message>
    <message>
        <source>move {player} to {city}</source>
        <translation>{player}を{city}へ誘導</translation>
    </message>
    <message>
        <source>pulled {city} back from the brink of an outbreak.</source>
        <translation>アウトブレイク寸前の{city}を救いました。</translation>
    </message>
    <message>
        <source>shield {cities} from an outbreak</source>
        <translation>{cities}のアウトブレイクを予防</translation>
    </message>
    <message>
        <source>stop {where}, with the cards to cure {colour}</source>
        <translation>{colour}の治療薬のカードを持って{where}待機</translation>
    </message>
    <message>
        <source>take {cards} from {player}</source>
        <translation>{player}から{cards}を入手</translation>
    </message>
    <message>
        <source>take {card} back from the discards</source>
        <translation>捨て札から「{card}」を確保</translation>
    </message>
    <message>
        <source>there</source>
        <translation>そこで</translation>
    </message>
    <message>
        <source>treat {cities}</source>
        <translation>{cities}を治療</translation>
    </message>
    <message numerus="yes">
        <source>treated %n cube(s) in {city}.</source>
        <translation>
            <numerusform>{city}でコマを%n個治療しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>use {card} for a station in {city}</source>
        <translation>「{card}」で{city}に調査基地を設置</translation>
    </message>
    <message>
        <source>use {card} to fly {player} to {city}</source>
        <translation>「{card}」で{player}を{city}へ輸送</translation>
    </message>
    <message>
        <source>use {card} to reach {city}</source>
        <translation>「{card}」で{city}へ移動</translation>
    </message>
    <message>
        <source>wait for {player} {where}</source>
        <translation>{where}{player}をお待ち</translation>
    </message>
    <message>
        <source>wait {where} for a {colour} card from {player}</source>
        <translation>{player}から{colour}のカードをもらうため{where}待機</translation>
    </message>
    <message>
        <source>wait {where} with the {colour} card for {player}</source>
        <translation>{player}に渡す{colour}のカードを持って{where}待機</translation>
    </message>
    <message numerus="yes">
        <source>we would be %n card(s) short of the {colour} cure</source>
        <translation>
            <numerusform>{colour}の治療薬にカードが%n枚足りなくなってしまいます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>we would have only %n {colour} cube(s) left</source>
        <translation>
            <numerusform>{colour}のコマが残り%n個になってしまいます</numerusform>
        </translation>
    </message>
    <message>
        <source>wiped out the {colour} disease.</source>
        <translation>{colour}の病原体を根絶しました。</translation>
    </message>
    <message>
        <source>won the game with the {colour} cure.</source>
        <translation>{colour}の治療薬で勝利を決めました。</translation>
    </message>
    <message>
        <source>you</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>{card}</source>
        <translation>{card}</translation>
    </message>
    <message>
        <source>{card} ({colour})</source>
        <translation>{card}（{colour}）</translation>
    </message>
    <message>
        <source>{card} has been played again, but nobody is the Contingency Planner.</source>
        <translation>{card}がもう一度使われていますが、危機管理官がいません。</translation>
    </message>
    <message>
        <source>{card} has been played {count} times. Even the Contingency Planner replays it only once.</source>
        <translation>{card}が{count}回使われています。危機管理官でも再使用は1回だけです。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is worth it: {city} is %n drive(s) from a station.</source>
        <translation>
            <numerusform>{city}は調査基地から%n歩離れているので、「{card}」を使う価値があります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} lets you order the next %n infection card(s).</source>
        <translation>
            <numerusform>{card}で、次の感染カード%n枚を好きな順に並べられます。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} may put off an outbreak in {city}, now {percent} likely.</source>
        <translation>いま{percent}の確率で起きる{city}のアウトブレイクを、{card}で先送りできるかもしれません。</translation>
    </message>
    <message numerus="yes">
        <source>{card} saves me %n drive(s).</source>
        <translation>
            <numerusform>「{card}」で%n歩ぶん節約できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} skips a whole step of infections.</source>
        <translation>{card}で、感染の処理をまるごと1回飛ばせます。</translation>
    </message>
    <message>
        <source>{card} spares the {colour} supply, which is down to {left}.</source>
        <translation>残り{left}個しかない{colour}のストックを、{card}で守れます。</translation>
    </message>
    <message>
        <source>{card} takes an infection card out of the game.</source>
        <translation>{card}で、感染カード1枚をゲームから取り除けます。</translation>
    </message>
    <message>
        <source>{card} takes any pawn anywhere, and uses no action.</source>
        <translation>{card}なら、アクションを使わずに誰でも好きな都市へ運べます。</translation>
    </message>
    <message>
        <source>{colour} from the start</source>
        <translation>{colour}は最初から</translation>
    </message>
    <message>
        <source>{earlier} in the position that was set up, and {count} since</source>
        <translation>作った局面で{earlier}枚、その後に{count}枚</translation>
    </message>
    <message>
        <source>{entry} (?)</source>
        <translation>{entry}（？）</translation>
    </message>
    <message>
        <source>{kind}: {city}</source>
        <translation>{kind}：{city}</translation>
    </message>
    <message>
        <source>Gave up the station in {city}</source>
        <translation>{city}の調査基地を撤去した</translation>
    </message>
    <message numerus="yes">
        <source>All right. {city} is %n move(s) away by road.</source>
        <translation>
            <numerusform>わかりました。{city}までは陸路で%n回の移動です。</numerusform>
        </translation>
    </message>
    <message>
        <source>An epidemic should have come by now: its pile of player cards is used up.</source>
        <translation>エピデミックがもう出ているはずです。それを含むプレイヤーカードの束を引き切りました。</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>一覧に戻る</translation>
    </message>
    <message>
        <source>Chance of an epidemic (%)</source>
        <translation>エピデミックの確率（%）</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Earlier turns</source>
        <translation>古い手番</translation>
    </message>
    <message>
        <source>Epidemic in the next draw: {next}. Within the next round: {round}.</source>
        <translation>エピデミックの確率は、次のドローで{next}、1周以内で{round}です。</translation>
    </message>
    <message>
        <source>Give up the station in {city}</source>
        <translation>{city}の調査基地を撤去する</translation>
    </message>
    <message>
        <source>Give {card} to {seat}</source>
        <translation>{card}を{seat}に渡す</translation>
    </message>
    <message>
        <source>Go on without an event</source>
        <translation>イベントを使わずに進む</translation>
    </message>
    <message>
        <source>Government Grant</source>
        <translation>政府の援助</translation>
    </message>
    <message>
        <source>Heroic (6 epidemics)</source>
        <translation>上級（エピデミック6枚）</translation>
    </message>
    <message>
        <source>Ho Chi Minh City</source>
        <translation>ホーチミン</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <translation>香港</translation>
    </message>
    <message>
        <source>How did it end?</source>
        <translation>どのように終わりましたか？</translation>
    </message>
    <message>
        <source>How many cities are infected each turn. Every epidemic moves the marker on.</source>
        <translation>1回の手番で感染する都市の数です。エピデミックのたびにマーカーが進みます。</translation>
    </message>
    <message>
        <source>Increase, infect, intensify.</source>
        <translation>感染率の上昇、感染、度合いの増加。</translation>
    </message>
    <message>
        <source>Infect cities</source>
        <translation>感染の処理</translation>
    </message>
    <message>
        <source>Infected {city}</source>
        <translation>{city}が感染した</translation>
    </message>
    <message>
        <source>Infection</source>
        <translation>感染カード</translation>
    </message>
    <message>
        <source>Infection deck</source>
        <translation>感染カードの山札</translation>
    </message>
    <message>
        <source>Infection discards</source>
        <translation>感染カードの捨て札</translation>
    </message>
    <message>
        <source>Infection rate</source>
        <translation>感染率</translation>
    </message>
    <message>
        <source>Introductory (4 epidemics)</source>
        <translation>入門（エピデミック4枚）</translation>
    </message>
    <message>
        <source>Istanbul</source>
        <translation>イスタンブール</translation>
    </message>
    <message>
        <source>It is {seat}&apos;s turn, and only a Dispatcher moves other pawns.</source>
        <translation>いまは{seat}の手番です。ほかの人のコマを動かせるのは通信司令員だけです。</translation>
    </message>
    <message>
        <source>It must be at least a starting hand and the cards for a cure.</source>
        <translation>最初の手札の枚数と、治療薬に必要な枚数以上にしてください。</translation>
    </message>
    <message numerus="yes">
        <source>It puts a station in {city}, %n drive(s) from the nearest other.</source>
        <translation>
            <numerusform>最寄りの調査基地から%n歩離れた{city}に、調査基地ができます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It puts {cities} first, with no outbreak.</source>
        <translation>感染してもアウトブレイクしない{cities}を先にします。</translation>
    </message>
    <message>
        <source>It puts {cities} first.</source>
        <translation>{cities}を先にします。</translation>
    </message>
    <message numerus="yes">
        <source>It returns %n {colour} cube(s) to a supply that is down to {left}.</source>
        <translation>
            <numerusform>残り{left}個しかない{colour}のストックに、コマを%n個戻せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It saves {card} for later.</source>
        <translation>{card}をあとに取っておけます。</translation>
    </message>
    <message>
        <source>It spread to {cities}</source>
        <translation>{cities}へ広がった</translation>
    </message>
    <message>
        <source>Its infection card is in the discard pile.</source>
        <translation>この都市の感染カードは捨て札にあります。</translation>
    </message>
    <message>
        <source>Jakarta</source>
        <translation>ジャカルタ</translation>
    </message>
    <message>
        <source>Johannesburg</source>
        <translation>ヨハネスブルグ</translation>
    </message>
    <message>
        <source>Join a team-mate in {city}</source>
        <translation>{city}の仲間と合流する</translation>
    </message>
    <message numerus="yes">
        <source>Join a team-mate · %n action(s)</source>
        <translation>
            <numerusform>仲間と合流・%nアクション</numerusform>
        </translation>
    </message>
    <message>
        <source>Joined a team-mate in {city}</source>
        <translation>{city}の仲間と合流した</translation>
    </message>
    <message>
        <source>Karachi</source>
        <translation>カラチ</translation>
    </message>
    <message>
        <source>Khartoum</source>
        <translation>ハルツーム</translation>
    </message>
    <message>
        <source>Kinshasa</source>
        <translation>キンシャサ</translation>
    </message>
    <message>
        <source>Kolkata</source>
        <translation>コルカタ</translation>
    </message>
    <message>
        <source>Lagos</source>
        <translation>ラゴス</translation>
    </message>
    <message numerus="yes">
        <source>Layer {number}: %n card(s) not yet seen</source>
        <translation>
            <numerusform>上から{number}層目：まだ出ていない%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Layer {number}: {cities}</source>
        <translation>上から{number}層目：{cities}</translation>
    </message>
    <message numerus="yes">
        <source>Leave %n {colour} cube(s) in {city}</source>
        <translation>
            <numerusform>{city}の{colour}の病原体コマを%n個にする</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave the epidemics out, and deal %n player card(s) each.</source>
        <translation>
            <numerusform>エピデミックを抜いて、プレイヤーカードを%n枚ずつ配ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %n action(s) unused</source>
        <translation>
            <numerusform>%nアクションを使わなかった</numerusform>
        </translation>
    </message>
    <message>
        <source>Lima</source>
        <translation>リマ</translation>
    </message>
    <message>
        <source>Limits and tracks</source>
        <translation>上限とトラック</translation>
    </message>
    <message>
        <source>London</source>
        <translation>ロンドン</translation>
    </message>
    <message>
        <source>Los Angeles</source>
        <translation>ロサンゼルス</translation>
    </message>
    <message>
        <source>Madrid</source>
        <translation>マドリード</translation>
    </message>
    <message>
        <source>Make {city} card {number} from the top</source>
        <translation>{city}を上から{number}枚目にする</translation>
    </message>
    <message>
        <source>Manila</source>
        <translation>マニラ</translation>
    </message>
    <message>
        <source>Mark {colour} as cured</source>
        <translation>{colour}を治療薬ありにする</translation>
    </message>
    <message>
        <source>Mark {colour} as eradicated</source>
        <translation>{colour}を根絶済みにする</translation>
    </message>
    <message>
        <source>Mark {colour} as not cured</source>
        <translation>{colour}を治療薬なしにする</translation>
    </message>
    <message>
        <source>Medic</source>
        <translation>衛生兵</translation>
    </message>
    <message>
        <source>Meeting in {city} lets a {colour} card pass to the {role}.</source>
        <translation>{city}で合流すれば、{colour}のカードを{role}に渡せます。</translation>
    </message>
    <message>
        <source>Mexico City</source>
        <translation>メキシコシティ</translation>
    </message>
    <message>
        <source>Miami</source>
        <translation>マイアミ</translation>
    </message>
    <message>
        <source>Milan</source>
        <translation>ミラノ</translation>
    </message>
    <message>
        <source>Missed a card</source>
        <translation>入力もれ</translation>
    </message>
    <message>
        <source>Montréal</source>
        <translation>モントリオール</translation>
    </message>
    <message>
        <source>Moscow</source>
        <translation>モスクワ</translation>
    </message>
    <message>
        <source>Move any pawn to any city.</source>
        <translation>好きなコマを好きな都市へ動かす。</translation>
    </message>
    <message>
        <source>Move anyone&apos;s pawn as if it were yours, paying with your cards, or send any pawn to a city where another stands.</source>
        <translation>誰のコマでも自分のコマと同様に動かせます（カードは自分の手札から）。仲間のいる都市へも送れます。</translation>
    </message>
    <message>
        <source>Moved {seat} to {city}</source>
        <translation>{seat}を{city}へ動かした</translation>
    </message>
    <message>
        <source>Mumbai</source>
        <translation>ムンバイ</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>ニューヨーク</translation>
    </message>
    <message>
        <source>No actions are left this turn.</source>
        <translation>この手番のアクションはもう残っていません。</translation>
    </message>
    <message>
        <source>No cube: the {colour} disease is eradicated</source>
        <translation>{colour}は根絶済みのため、コマは置かれなかった</translation>
    </message>
    <message>
        <source>No cubes are placed, and no outbreaks start, in your city or those connected to it.</source>
        <translation>自分のいる都市とその隣では、病原体コマが置かれず、アウトブレイクも起きません。</translation>
    </message>
    <message>
        <source>No cure yet</source>
        <translation>治療薬は未発見</translation>
    </message>
    <message numerus="yes">
        <source>No epidemic can then bring back the card of {city}, which has %n cube(s).</source>
        <translation>
            <numerusform>コマが%n個ある{city}のカードが、エピデミックで山札に戻らなくなります。</numerusform>
        </translation>
    </message>
    <message>
        <source>No epidemic can then bring back the card of {city}.</source>
        <translation>{city}のカードが、エピデミックで山札に戻らなくなります。</translation>
    </message>
    <message>
        <source>No more {colour} cubes will be placed.</source>
        <translation>{colour}の病原体コマはもう置かれません。</translation>
    </message>
    <message>
        <source>Nothing is placed in or next to the Quarantine Specialist&apos;s city.</source>
        <translation>検疫官のいる都市とその隣には、何も置きません。</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>One Quiet Night</source>
        <translation>静かな夜</translation>
    </message>
    <message numerus="yes">
        <source>Only then discard down to %n card(s).</source>
        <translation>
            <numerusform>そのあとで、手札を%n枚まで減らします。</numerusform>
        </translation>
    </message>
    <message>
        <source>Operations Expert</source>
        <translation>作戦エキスパート</translation>
    </message>
    <message>
        <source>Osaka</source>
        <translation>大阪</translation>
    </message>
    <message>
        <source>Out of the game: {cities}</source>
        <translation>除外：{cities}</translation>
    </message>
    <message>
        <source>Outbreak in {city}</source>
        <translation>{city}でアウトブレイクが起きた</translation>
    </message>
    <message>
        <source>Outbreaks</source>
        <translation>アウトブレイク</translation>
    </message>
    <message>
        <source>Outbreaks {count} / {limit}</source>
        <translation>アウトブレイク {count} / {limit}</translation>
    </message>
    <message>
        <source>Pandemic</source>
        <translation>パンデミック</translation>
    </message>
    <message>
        <source>Paris</source>
        <translation>パリ</translation>
    </message>
    <message>
        <source>Play {card}</source>
        <translation>{card}を使う</translation>
    </message>
    <message>
        <source>Play {seat}&apos;s {card}</source>
        <translation>{seat}の「{card}」を使う</translation>
    </message>
    <message>
        <source>Player cards left</source>
        <translation>残りのプレイヤーカード</translation>
    </message>
    <message>
        <source>Player deck</source>
        <translation>プレイヤーカードの山札</translation>
    </message>
    <message>
        <source>Player discards</source>
        <translation>プレイヤーカードの捨て札</translation>
    </message>
    <message>
        <source>Put a research station and every pawn in {city}, and deal each player a role.</source>
        <translation>{city}に調査基地と全員のコマを置き、役割を1つずつ配ります。</translation>
    </message>
    <message>
        <source>Put a station in {city}</source>
        <translation>{city}に調査基地を置く</translation>
    </message>
    <message>
        <source>Put the infection cards in the order they will come.</source>
        <translation>感染カードを引かれる順に並べてください。</translation>
    </message>
    <message>
        <source>Put them back in this order</source>
        <translation>この順番で戻す</translation>
    </message>
    <message>
        <source>Put {card} in the discard pile</source>
        <translation>{card}を捨て札に置く</translation>
    </message>
    <message>
        <source>Put {card} in {seat}&apos;s hand</source>
        <translation>{card}を{seat}の手札に入れる</translation>
    </message>
    <message>
        <source>Put {card} on top of the player deck</source>
        <translation>{card}をプレイヤーカードの山札の上に置く</translation>
    </message>
    <message>
        <source>Put {city} among the infection discards</source>
        <translation>{city}を感染カードの捨て札に置く</translation>
    </message>
    <message>
        <source>Put {city} on top of the infection deck</source>
        <translation>{city}を感染カードの山札の上に置く</translation>
    </message>
    <message>
        <source>Put {city} under the infection deck</source>
        <translation>{city}を感染カードの山札の底に置く</translation>
    </message>
    <message>
        <source>Put {seat} in {city}</source>
        <translation>{seat}を{city}に置く</translation>
    </message>
    <message>
        <source>Quarantine Specialist</source>
        <translation>検疫官</translation>
    </message>
    <message>
        <source>Remove one infection discard for good.</source>
        <translation>感染カードの捨て札1枚を除外する。</translation>
    </message>
    <message>
        <source>Remove {city} from the game</source>
        <translation>{city}の感染カードをゲームから取り除く</translation>
    </message>
    <message>
        <source>Reorder the top six infection cards.</source>
        <translation>感染カードの上6枚を並べ替える。</translation>
    </message>
    <message>
        <source>Research station</source>
        <translation>調査基地</translation>
    </message>
    <message>
        <source>Researcher</source>
        <translation>研究者</translation>
    </message>
    <message>
        <source>Resilient Population</source>
        <translation>人口回復</translation>
    </message>
    <message>
        <source>Riyadh</source>
        <translation>リヤド</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>San Francisco</source>
        <translation>サンフランシスコ</translation>
    </message>
    <message>
        <source>Santiago</source>
        <translation>サンティアゴ</translation>
    </message>
    <message>
        <source>Scientist</source>
        <translation>科学者</translation>
    </message>
    <message>
        <source>Seoul</source>
        <translation>ソウル</translation>
    </message>
    <message>
        <source>Set outbreaks to 0 and the infection rate to its first {rate}.</source>
        <translation>アウトブレイクを0に、感染率を最初の{rate}に合わせます。</translation>
    </message>
    <message>
        <source>Set outbreaks to {count}</source>
        <translation>アウトブレイクを{count}回にする</translation>
    </message>
    <message numerus="yes">
        <source>Setting up: tap %n more infection card(s).</source>
        <translation>
            <numerusform>準備：感染カードをあと%n枚タップしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Shanghai</source>
        <translation>上海</translation>
    </message>
    <message>
        <source>Shuttle to {city}</source>
        <translation>シャトル便で{city}へ</translation>
    </message>
    <message numerus="yes">
        <source>Shuttle · %n action(s)</source>
        <translation>
            <numerusform>シャトル便・%nアクション</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuttled to {city}</source>
        <translation>シャトル便で{city}へ飛んだ</translation>
    </message>
    <message>
        <source>Skip the next infection step.</source>
        <translation>次の感染の処理を飛ばす。</translation>
    </message>
    <message>
        <source>Spend {cards}</source>
        <translation>{cards}を使う</translation>
    </message>
    <message>
        <source>Spend {card} on the cure</source>
        <translation>{card}を治療薬に使う</translation>
    </message>
    <message>
        <source>Spend {card} on the flight</source>
        <translation>{card}を移動に使う</translation>
    </message>
    <message>
        <source>Spent {card} on the flight</source>
        <translation>{card}を移動に使った</translation>
    </message>
    <message>
        <source>St. Petersburg</source>
        <translation>サンクトペテルブルク</translation>
    </message>
    <message>
        <source>Stack the piles, the larger ones on top.</source>
        <translation>枚数の多い山が上になるように積み重ねます。</translation>
    </message>
    <message>
        <source>Standard (5 epidemics)</source>
        <translation>標準（エピデミック5枚）</translation>
    </message>
    <message>
        <source>Still playing</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Store {card}</source>
        <translation>{card}を確保</translation>
    </message>
    <message>
        <source>Store {card} from the discard pile</source>
        <translation>捨て札から「{card}」を確保する</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>確保中</translation>
    </message>
    <message>
        <source>Stored {card} for later</source>
        <translation>「{card}」を確保した</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>ストック</translation>
    </message>
    <message>
        <source>Sydney</source>
        <translation>シドニー</translation>
    </message>
    <message>
        <source>São Paulo</source>
        <translation>サンパウロ</translation>
    </message>
    <message>
        <source>Taipei</source>
        <translation>台北</translation>
    </message>
    <message>
        <source>Take an action, play an event, or end your turn.</source>
        <translation>アクションを行うか、イベントを使うか、手番を終了してください。</translation>
    </message>
    <message>
        <source>Take the station off {city}</source>
        <translation>{city}の調査基地を取り除く</translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n action(s). Events are free, and anyone may play one.</source>
        <translation>
            <numerusform>アクションは%n回まで。イベントはアクションを使わず、誰でも使えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take {card} from {seat}</source>
        <translation>{seat}から{card}を受け取る</translation>
    </message>
    <message>
        <source>Tap card {number} from the top, as put back.</source>
        <translation>戻す順で上から{number}枚目をタップしてください。</translation>
    </message>
    <message>
        <source>Tap the bottom infection card&apos;s city.</source>
        <translation>底の感染カードの都市をタップしてください。</translation>
    </message>
    <message>
        <source>Tap the card that leaves the game.</source>
        <translation>取り除くカードをタップしてください。</translation>
    </message>
    <message>
        <source>Tap the discard that is missing here.</source>
        <translation>入力もれの捨て札をタップしてください。</translation>
    </message>
    <message>
        <source>Tehran</source>
        <translation>テヘラン</translation>
    </message>
    <message>
        <source>The Medic clears cured diseases just by being there.</source>
        <translation>衛生兵は、いるだけで治療薬のある病原体を取り除きます。</translation>
    </message>
    <message>
        <source>The infection discards are about to go back on top. Remove one first?</source>
        <translation>感染カードの捨て札が山札の上に戻ります。先に1枚取り除きますか？</translation>
    </message>
    <message>
        <source>The infection rate rose to {rate}</source>
        <translation>感染率が{rate}に上がった</translation>
    </message>
    <message>
        <source>The leftmost card comes first</source>
        <translation>左のカードから順に引かれます</translation>
    </message>
    <message>
        <source>The next infections are {cities}</source>
        <translation>次の感染は{cities}の順</translation>
    </message>
    <message>
        <source>The next step is skipped</source>
        <translation>次の感染はなし</translation>
    </message>
    <message>
        <source>The player deck ran out.</source>
        <translation>プレイヤーカードの山札が尽きました。</translation>
    </message>
    <message>
        <source>The {colour} cubes ran out.</source>
        <translation>{colour}の病原体コマが足りなくなりました。</translation>
    </message>
    <message numerus="yes">
        <source>The {role} cleared %n {colour} cube(s) from {city}</source>
        <translation>
            <numerusform>{role}が{city}から{colour}の病原体コマ%n個を取り除いた</numerusform>
        </translation>
    </message>
    <message>
        <source>The {role} kept {city} safe</source>
        <translation>{role}が{city}を守った</translation>
    </message>
    <message>
        <source>The {role} shields {cities} from infection.</source>
        <translation>{role}が{cities}を感染から守ります。</translation>
    </message>
    <message>
        <source>This card flies you to {card}, or from {card} to anywhere.</source>
        <translation>このカードでは、{card}へ飛ぶか、{card}から好きな都市へ飛べます。</translation>
    </message>
    <message>
        <source>This event cannot be played just now.</source>
        <translation>このイベントは、いまは使えません。</translation>
    </message>
    <message>
        <source>This event has nothing to act on yet.</source>
        <translation>このイベントには、まだ使う対象がありません。</translation>
    </message>
    <message>
        <source>To pass {card}, both pawns must be in that city, or together if the Researcher gives it.</source>
        <translation>{card}を渡すには2人ともその都市にいる必要があります。研究者が渡すなら、同じ都市にいれば十分です。</translation>
    </message>
    <message>
        <source>To share a card, both of you must be in the city that it shows, unless the Researcher gives it.</source>
        <translation>カードを渡すには、2人ともその都市にいる必要があります。研究者が渡す場合は例外です。</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>東京</translation>
    </message>
    <message numerus="yes">
        <source>Top layer: %n card(s)</source>
        <translation>
            <numerusform>いちばん上の層：%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Tracker</source>
        <translation>トラッカー</translation>
    </message>
    <message numerus="yes">
        <source>Travel via {via} · %n action(s)</source>
        <translation>
            <numerusform>{via}経由で移動・%nアクション</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Treat %n {colour} cube(s) in {city}</source>
        <translation>
            <numerusform>{city}で{colour}の病原体コマ%n個を治療する</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Treated %n {colour} cube(s) in {city}</source>
        <translation>
            <numerusform>{city}で{colour}の病原体コマ%n個を治療した</numerusform>
        </translation>
    </message>
    <message>
        <source>Treating removes every {colour} cube in the city.</source>
        <translation>1回の治療で、その都市の{colour}のコマをすべて取り除けます。</translation>
    </message>
    <message>
        <source>Treating takes every cube of one colour. Cured diseases vanish from your city and cannot enter it.</source>
        <translation>1回の治療で1色のコマをすべて取り除きます。治療薬のある病原体は自分のいる都市から消え、入っても来ません。</translation>
    </message>
    <message numerus="yes">
        <source>Turn up %n infection card(s), placing {cubes} cubes in turn.</source>
        <translation>
            <numerusform>感染カードを%n枚めくり、順に病原体コマを{cubes}個置きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn up an infection card, and click its city.</source>
        <translation>感染カードを1枚めくり、その都市をクリックしてください。</translation>
    </message>
    <message>
        <source>Turn up as many infection cards as the infection rate shows, one at a time.</source>
        <translation>感染率の枚数だけ、感染カードを1枚ずつめくります。</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>{number}ターン目</translation>
    </message>
    <message>
        <source>Turn {number} · {difficulty}</source>
        <translation>{number}ターン目・{difficulty}</translation>
    </message>
    <message>
        <source>Turn {number} · {seat}</source>
        <translation>{number}ターン目・{seat}</translation>
    </message>
    <message>
        <source>Turns played</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>Two player cards come next. Play an event first, or go on.</source>
        <translation>次はプレイヤーカードを2枚引きます。先にイベントを使いますか？</translation>
    </message>
    <message>
        <source>Washington</source>
        <translation>ワシントン</translation>
    </message>
    <message numerus="yes">
        <source>Watch the supply, and go to a colour&apos;s cities when it gets low. You treated %n {colour} cube(s).</source>
        <translation>
            <numerusform>治療した{colour}のコマは%n個でした。ストックに気を配り、残り少ない色の都市へ向かいましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the cities are drawn</source>
        <translation>都市を描く位置</translation>
    </message>
    <message>
        <source>Win before turn {turn}, with a role other than the {role}.</source>
        <translation>{turn}ターン目に勝利しました。{role}以外の役割で、もっと早い勝利を目指しましょう。</translation>
    </message>
    <message>
        <source>You can only treat the city where your pawn stands.</source>
        <translation>治療できるのは、自分のコマがいる都市だけです。</translation>
    </message>
    <message>
        <source>You could cure {colour} in {city} and win.</source>
        <translation>{city}で{colour}の治療薬を発見して、勝利できます。</translation>
    </message>
    <message>
        <source>You could cure {colour} in {city}.</source>
        <translation>{city}で{colour}の治療薬を発見できます。</translation>
    </message>
    <message>
        <source>You lose if a cube is needed and none is left.</source>
        <translation>置くべきコマが足りなくなると敗北です。</translation>
    </message>
    <message>
        <source>Your city already has a station.</source>
        <translation>この都市にはすでに調査基地があります。</translation>
    </message>
    <message numerus="yes">
        <source>Your hand is over the limit. Discard %n card(s), or play an event.</source>
        <translation>
            <numerusform>手札が上限を超えています。%n枚を捨てるか、イベントを使ってください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand is over the limit. Drag %n card(s) to the discard pile, or play an event.</source>
        <translation>
            <numerusform>手札が上限を超えています。%n枚を捨て札へドラッグするか、イベントを使ってください。</numerusform>
        </translation>
    </message>
    <message>
        <source>any city card</source>
        <translation>好きな都市カード</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>{card} averts an outbreak in {city} that is {percent} likely.</source>
        <translation>{percent}の確率で起きる{city}のアウトブレイクを、{card}で防げます。</translation>
    </message>
    <message>
        <source>{card} builds a station with no action or city card.</source>
        <translation>{card}なら、アクションも都市カードも使わずに調査基地を建てられます。</translation>
    </message>
    <message>
        <source>{card} came up</source>
        <translation>{card}が出た</translation>
    </message>
    <message>
        <source>{card} would only be discarded.</source>
        <translation>{card}は捨て札になります。</translation>
    </message>
    <message>
        <source>{cities}</source>
        <translation>{cities}</translation>
    </message>
    <message>
        <source>{cities}. You lose at {limit}.</source>
        <translation>{cities}。{limit}回で敗北です。</translation>
    </message>
    <message>
        <source>{city} could not have been removed: it is not among the discards.</source>
        <translation>{city}は除外できないはずです。捨て札にありません。</translation>
    </message>
    <message>
        <source>{city} could not have been the bottom card: it was shuffled on top.</source>
        <translation>{city}は一番下にないはずです。山札の上に戻されています。</translation>
    </message>
    <message>
        <source>{city} could not have come up: it is already among the discards.</source>
        <translation>{city}は出ないはずです。すでに捨て札にあります。</translation>
    </message>
    <message>
        <source>{city} could not have come up: its card has left the game.</source>
        <translation>{city}は出ないはずです。ゲームから除外されています。</translation>
    </message>
    <message>
        <source>{city} could not have come up: other cards lie above it.</source>
        <translation>{city}はまだ出ないはずです。上にほかのカードがあります。</translation>
    </message>
    <message>
        <source>{city} is in this Forecast twice.</source>
        <translation>この予測に{city}が2回入っています。</translation>
    </message>
    <message numerus="yes">
        <source>{city} is too far for %n action(s) with the cards in hand.</source>
        <translation>
            <numerusform>残り%nアクションといまの手札では、{city}まで行けません。</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} must wait</source>
        <translation>{city}は後回しにします</translation>
    </message>
    <message numerus="yes">
        <source>{city} starts with %n cube(s)</source>
        <translation>
            <numerusform>{city}に病原体コマ%n個を置いた</numerusform>
        </translation>
    </message>
    <message>
        <source>{city} was an epidemic</source>
        <translation>{city}はエピデミックだった</translation>
    </message>
    <message>
        <source>{city} ×{count}</source>
        <translation>{city}×{count}</translation>
    </message>
    <message>
        <source>{city}&apos;s infection card left the game</source>
        <translation>{city}の感染カードをゲームから取り除いた</translation>
    </message>
    <message numerus="yes">
        <source>{city}: %n cube(s)</source>
        <translation>
            <numerusform>{city}：コマ%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>{colour} on turn {turn}</source>
        <translation>{colour}は{turn}ターン目</translation>
    </message>
    <message>
        <source>{colour}: {held} of {cost} in hand</source>
        <translation>{colour}：手札に{cost}枚中{held}枚</translation>
    </message>
    <message>
        <source>{count} at the start, less {drawn} drawn</source>
        <translation>開始時の{count}枚から{drawn}枚を引きました</translation>
    </message>
    <message>
        <source>{count} by correction</source>
        <translation>修正で{count}回</translation>
    </message>
    <message>
        <source>{count} by {seat}</source>
        <translation>{seat}が{count}ターン</translation>
    </message>
    <message>
        <source>{count} outbreaks threw the world into panic.</source>
        <translation>アウトブレイクが{count}回起き、世界は大混乱に陥りました。</translation>
    </message>
    <message>
        <source>{news}</source>
        <translation>{news}</translation>
    </message>
    <message>
        <source>{news}, though it should not have. This is recorded as a correction.</source>
        <translation>{news}（本来は出ないはずのカードなので、修正として記録します）</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one}か{other}</translation>
    </message>
    <message>
        <source>{players}</source>
        <translation>{players}</translation>
    </message>
    <message>
        <source>{reason}</source>
        <translation>{reason}</translation>
    </message>
    <message>
        <source>{refusal}, and {another}</source>
        <translation>{refusal}。また、{another}</translation>
    </message>
    <message>
        <source>{role}: {ability}</source>
        <translation>{role}：{ability}</translation>
    </message>
    <message>
        <source>{seat}</source>
        <translation>{seat}</translation>
    </message>
    <message>
        <source>{seat} ({role})</source>
        <translation>{seat}（{role}）</translation>
    </message>
    <message>
        <source>{seat} cannot stay in {city}</source>
        <translation>{seat}には{city}を離れてもらいます</translation>
    </message>
    <message>
        <source>{seat} discarded {card}</source>
        <translation>{seat}が{card}を捨てた</translation>
    </message>
    <message>
        <source>{seat} gave {card} to {seat_to}</source>
        <translation>{seat}が{seat_to}に{card}を渡した</translation>
    </message>
    <message>
        <source>{seat} holds more than {limit} cards.</source>
        <translation>{seat}の手札が{limit}枚を超えています。</translation>
    </message>
    <message>
        <source>{seat} holds the largest city and goes first</source>
        <translation>スタートプレイヤーは、人口が最も多い都市を持つ{seat}</translation>
    </message>
    <message>
        <source>{seat} is the {role}</source>
        <translation>{seat}の役割は{role}</translation>
    </message>
    <message>
        <source>{seat} played {card}</source>
        <translation>{seat}が「{card}」を使った</translation>
    </message>
    <message>
        <source>{seat} said:</source>
        <translation>{seat}のお願い：</translation>
    </message>
    <message>
        <source>{seat} waits here for {seat_to}, so that a card can change hands.</source>
        <translation>{seat}がカードの受け渡しのため、ここで{seat_to}を待っています。</translation>
    </message>
    <message>
        <source>{seat} was dealt {cards}</source>
        <translation>{seat}に{cards}を配った</translation>
    </message>
    <message>
        <source>{seat} went to {city}</source>
        <translation>{seat}が{city}へ移動した</translation>
    </message>
    <message>
        <source>{seat}&apos;s hand  {count} / {limit}</source>
        <translation>{seat}の手札  {count} / {limit}</translation>
    </message>
    <message>
        <source>{seat}&apos;s pawn: {journey}</source>
        <translation>{seat}のコマ：{journey}</translation>
    </message>
    <message>
        <source>{seat}&apos;s role</source>
        <translation>{seat}の役割</translation>
    </message>
    <message>
        <source>{seat}, meet me in {city}.</source>
        <translation>{seat}、{city}で合流しましょう。</translation>
    </message>
    <message>
        <source>{seat}, please keep {card}.</source>
        <translation>{seat}、{card}を取っておいてください。</translation>
    </message>
    <message>
        <source>{seat}, please treat {city}.</source>
        <translation>{seat}、{city}を治療してください。</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence}{next}</translation>
    </message>
    <message>
        <source>{some} and {last}</source>
        <translation>{some}と{last}</translation>
    </message>
    <message>
        <source>{step}, spending {cards}</source>
        <translation>{step}（{cards}を使用）</translation>
    </message>
    <message>
        <source>{turn}: tap what came after {entry}.</source>
        <translation>{turn}：「{entry}」の後に出たカードをタップしてください。</translation>
    </message>
    <message>
        <source>{turn}: tap what came before {entry}.</source>
        <translation>{turn}：「{entry}」の前に出たカードをタップしてください。</translation>
    </message>
    <message>
        <source>{turn}: tap what came instead of {entry}.</source>
        <translation>{turn}：「{entry}」の代わりに出たカードをタップしてください。</translation>
    </message>
</context>
</TS>
