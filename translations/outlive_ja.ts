<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>outlive</name>
    <message numerus="yes">
        <source>%n (supply|supplies) for rooms</source>
        <translation>
            <numerusform>部屋に食料%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (supply|supplies) left for recruiting.</source>
        <translation>
            <numerusform>勧誘に使える食料は残り%nです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (supply|supplies), ? water</source>
        <translation>
            <numerusform>食料%n、水？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%nアクション</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ammo</source>
        <translation>
            <numerusform>弾薬%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n can(s)</source>
        <translation>
            <numerusform>缶詰%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n meat</source>
        <translation>
            <numerusform>肉%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n metal</source>
        <translation>
            <numerusform>金属%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n microchip(s)</source>
        <translation>
            <numerusform>マイクロチップ%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search tile(s)</source>
        <translation>
            <numerusform>探索タイル%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n survivor(s) would die</source>
        <translation>
            <numerusform>生存者%n人が死亡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n water</source>
        <translation>
            <numerusform>水%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n water for the airlock</source>
        <translation>
            <numerusform>エアロックに水%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wood</source>
        <translation>
            <numerusform>木材%n</numerusform>
        </translation>
    </message>
    <message>
        <source>+1 pressure on one rival.</source>
        <translation>相手1人への圧力+1。</translation>
    </message>
    <message>
        <source>+1 water at the Dam.</source>
        <translation>ダムで水+1。</translation>
    </message>
    <message>
        <source>+2 ammo at the Base.</source>
        <translation>軍事基地で弾薬+2。</translation>
    </message>
    <message>
        <source>+2 chips at the Fair.</source>
        <translation>遊園地でチップ+2。</translation>
    </message>
    <message>
        <source>+2 metal in the Mine.</source>
        <translation>鉱山で金属+2。</translation>
    </message>
    <message>
        <source>+2 wood in the Forest.</source>
        <translation>森で木材+2。</translation>
    </message>
    <message>
        <source>-2 pressure from one rival.</source>
        <translation>相手1人からの圧力-2。</translation>
    </message>
    <message>
        <source>1 free can at the Fair.</source>
        <translation>遊園地で缶詰1をもらう。</translation>
    </message>
    <message>
        <source>1 free meat in the Forest.</source>
        <translation>森で肉1をもらう。</translation>
    </message>
    <message>
        <source>1 free water in the Mine.</source>
        <translation>鉱山で水1をもらう。</translation>
    </message>
    <message>
        <source>1 supply for each survivor, into the airlock.</source>
        <translation>食料1につき生存者1人をエアロックへ。</translation>
    </message>
    <message>
        <source>1 survivor joins in a city.</source>
        <translation>シティで生存者1人を得る。</translation>
    </message>
    <message>
        <source>1 water each night, which cannot be kept.</source>
        <translation>毎晩、水1を得る。この水は持ち越せない。</translation>
    </message>
    <message>
        <source>2 free chips at the Base.</source>
        <translation>軍事基地でチップ2をもらう。</translation>
    </message>
    <message>
        <source>2 free metal on the ship.</source>
        <translation>貨物船で金属2をもらう。</translation>
    </message>
    <message>
        <source>2 free wood in a city.</source>
        <translation>シティで木材2をもらう。</translation>
    </message>
    <message numerus="yes">
        <source>A hero moves at most %n step(s) along the road.</source>
        <translation>
            <numerusform>ヒーローが移動できるのは、道沿いに%nスペースまでです。</numerusform>
        </translation>
    </message>
    <message>
        <source>A hero must end somewhere new.</source>
        <translation>ヒーローは別のロケーションへ移動しなければなりません。</translation>
    </message>
    <message>
        <source>A material, for building and repairs.</source>
        <translation>建造と修理に使う資材です。</translation>
    </message>
    <message>
        <source>A material. One also starts the filter at the Dam.</source>
        <translation>資材です。ダムの除染装置を動かすのにも1つ使います。</translation>
    </message>
    <message>
        <source>A repair costs one to four materials and nothing else.</source>
        <translation>修理コストは資材1～4個だけにしてください。</translation>
    </message>
    <message>
        <source>A room with one survivor eats as much as a full one. The airlock takes only water.</source>
        <translation>生存者が1人だけの部屋にも、満員と同じだけ食料が必要です。エアロックには水しか使えません。</translation>
    </message>
    <message>
        <source>A room works only when full, once a round, and may be used the night it is filled.</source>
        <translation>部屋の効果は満員のときだけ、1ラウンドに1回。満員にしたその夜から使えます。</translation>
    </message>
    <message>
        <source>A search tile that gives {goods}.</source>
        <translation>探索タイル。得られるもの：{goods}。</translation>
    </message>
    <message>
        <source>A search tile that lowers your radiation by {n}.</source>
        <translation>探索タイル。放射能が{n}下がります。</translation>
    </message>
    <message>
        <source>A supply that never spoils.</source>
        <translation>腐らない食料です。</translation>
    </message>
    <message>
        <source>A supply, and all that the airlock takes. Little of it keeps overnight.</source>
        <translation>食料です。エアロックには水しか使えません。翌日へは少ししか持ち越せません。</translation>
    </message>
    <message>
        <source>A supply. It spoils at the end of the night.</source>
        <translation>食料です。夜の終わりに腐ります。</translation>
    </message>
    <message>
        <source>A survivor is worth 1 SP, and helps to fill a room.</source>
        <translation>生存者は1 SPになり、部屋を埋めるのにも役立ちます。</translation>
    </message>
    <message>
        <source>A survivor who has entered a room stays there.</source>
        <translation>部屋に入った生存者は、もう動かせません。</translation>
    </message>
    <message>
        <source>Access Card</source>
        <translation>認証カード</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Actions left</source>
        <translation>残りアクション</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>イベントを追加</translation>
    </message>
    <message>
        <source>Add nothing</source>
        <translation>何も使わない</translation>
    </message>
    <message>
        <source>Add to your pressure? Click the rival hero.</source>
        <translation>圧力を強めるなら、相手のヒーローをクリックしてください。</translation>
    </message>
    <message>
        <source>Age {n}</source>
        <translation>{n}歳</translation>
    </message>
    <message>
        <source>Air Filter</source>
        <translation>空気清浄室</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>エアロック</translation>
    </message>
    <message>
        <source>Airlock rows and radiation gauge</source>
        <translation>エアロックの列と放射能ゲージ</translation>
    </message>
    <message numerus="yes">
        <source>All lose %n material(s) or ammo</source>
        <translation>
            <numerusform>全員が資材か弾薬を%n失う</numerusform>
        </translation>
    </message>
    <message>
        <source>All meat spoils. Keep {n} water.</source>
        <translation>肉はすべて捨てる。水は{n}まで残せる。</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>弾薬</translation>
    </message>
    <message>
        <source>Ammo Kit</source>
        <translation>弾薬キット</translation>
    </message>
    <message>
        <source>An empty room needs no feeding.</source>
        <translation>空になった部屋には配給が要りません。</translation>
    </message>
    <message>
        <source>Animal Disease</source>
        <translation>動物の疫病</translation>
    </message>
    <message>
        <source>Another of your heroes is there. You may pass it, but not stop.</source>
        <translation>そこには自分の別のヒーローがいます。通過はできますが、止まれません。</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>アーマー</translation>
    </message>
    <message>
        <source>Armoury</source>
        <translation>武器庫</translation>
    </message>
    <message>
        <source>As on the board</source>
        <translation>ボードの数まで</translation>
    </message>
    <message numerus="yes">
        <source>At most %n action(s) a visit</source>
        <translation>
            <numerusform>アクションは最大%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>斧</translation>
    </message>
    <message>
        <source>Backpack</source>
        <translation>リュック</translation>
    </message>
    <message>
        <source>Baseball Bat</source>
        <translation>バット</translation>
    </message>
    <message>
        <source>Basic figures</source>
        <translation>基本の数値</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>クマ</translation>
    </message>
    <message>
        <source>Bear Trap</source>
        <translation>トラバサミ</translation>
    </message>
    <message>
        <source>Before the feeding</source>
        <translation>配給の前</translation>
    </message>
    <message>
        <source>Blackwood</source>
        <translation>ブラックウッド</translation>
    </message>
    <message>
        <source>Block 1 radiation each night.</source>
        <translation>毎晩、放射能を1防ぐ。</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>イノシシ</translation>
    </message>
    <message>
        <source>Boathouse</source>
        <translation>ボート小屋</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>弓</translation>
    </message>
    <message>
        <source>Break up one item for the materials it costs.</source>
        <translation>器材1つを分解し、修理コスト分の資材を得る。</translation>
    </message>
    <message>
        <source>Break up the {item} for {goods}</source>
        <translation>{item}を分解して{goods}を得る</translation>
    </message>
    <message>
        <source>Brings: {goods}</source>
        <translation>所持品：{goods}</translation>
    </message>
    <message>
        <source>Broken equipment</source>
        <translation>壊れた器材</translation>
    </message>
    <message>
        <source>Broken. Repair it at night for {goods}.</source>
        <translation>壊れています。夜に{goods}で修理できます。</translation>
    </message>
    <message>
        <source>Broken: {item}</source>
        <translation>壊れた器材：{item}</translation>
    </message>
    <message>
        <source>Build one room for 1 material.</source>
        <translation>部屋1つを資材1で建造できる。</translation>
    </message>
    <message numerus="yes">
        <source>Build the {room} for %n material(s)</source>
        <translation>
            <numerusform>資材%nで{room}を建造する</numerusform>
        </translation>
    </message>
    <message>
        <source>Build the {room} for free</source>
        <translation>{room}を無料で建造する</translation>
    </message>
    <message>
        <source>Build the {room} for {goods}</source>
        <translation>{goods}で{room}を建造する</translation>
    </message>
    <message>
        <source>Build the {room}, starting with {goods}</source>
        <translation>{room}を建造する（まず{goods}を支払う）</translation>
    </message>
    <message>
        <source>Builders&apos; Yard</source>
        <translation>建材置き場</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>防護壕</translation>
    </message>
    <message>
        <source>Butchery</source>
        <translation>精肉所</translation>
    </message>
    <message>
        <source>Can</source>
        <translation>缶詰</translation>
    </message>
    <message>
        <source>Cancel one rival&apos;s pressure on a hero 3.</source>
        <translation>体力3のヒーローへの圧力を1回無効にする。</translation>
    </message>
    <message>
        <source>Cans and a survivor, one hero to a slot. The first to arrive is first player from tonight.</source>
        <translation>缶詰と生存者が手に入ります。1枠にヒーロー1人。一番乗りした人が、今夜からスタートプレイヤーです。</translation>
    </message>
    <message>
        <source>Cans on the ship</source>
        <translation>貨物船の缶詰</translation>
    </message>
    <message>
        <source>Cargo Ship</source>
        <translation>貨物船</translation>
    </message>
    <message>
        <source>Cave-in</source>
        <translation>落盤</translation>
    </message>
    <message>
        <source>Chainsaw</source>
        <translation>チェーンソー</translation>
    </message>
    <message>
        <source>Cistern</source>
        <translation>貯水槽</translation>
    </message>
    <message>
        <source>Cleaning up</source>
        <translation>清掃</translation>
    </message>
    <message numerus="yes">
        <source>Click %n more room(s) to keep.</source>
        <translation>
            <numerusform>残す部屋をあと%n枚クリックしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a player&apos;s panel to see that shelter.</source>
        <translation>プレイヤーのパネルをクリックすると、そのシェルターを見られます。</translation>
    </message>
    <message>
        <source>Click a room to build it, or drag survivors in from the airlock.</source>
        <translation>建造する部屋をクリックするか、エアロックの生存者を部屋へドラッグしてください。</translation>
    </message>
    <message>
        <source>Click a slot on the ship.</source>
        <translation>貨物船の枠をクリックしてください。</translation>
    </message>
    <message>
        <source>Click an event to solve it, or pass.</source>
        <translation>解決するイベントをクリックするか、パスしてください。</translation>
    </message>
    <message>
        <source>Click broken equipment to repair it.</source>
        <translation>修理する器材をクリックしてください。</translation>
    </message>
    <message>
        <source>Click equipment to salvage it, or the pile to search.</source>
        <translation>取る器材をクリックするか、山をクリックして探索してください。</translation>
    </message>
    <message>
        <source>Click one room of your shelter to build it for free.</source>
        <translation>無料で建造する部屋を、シェルターから1つクリックしてください。</translation>
    </message>
    <message>
        <source>Click the leader you want.</source>
        <translation>リーダーを1人クリックしてください。</translation>
    </message>
    <message>
        <source>Click the location where hero {n} starts.</source>
        <translation>ヒーロー{n}を置くロケーションをクリックしてください。</translation>
    </message>
    <message>
        <source>Click to see them. Their order is unknown.</source>
        <translation>クリックすると中身を確認できます。順番はわかりません。</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>寒波</translation>
    </message>
    <message>
        <source>Completed symbols</source>
        <translation>完成したシンボル</translation>
    </message>
    <message>
        <source>Completes a symbol for 1 SP with: {items}</source>
        <translation>{items}とそろえるとシンボルが完成し、1 SPになります。</translation>
    </message>
    <message>
        <source>Crisis Room</source>
        <translation>対策室</translation>
    </message>
    <message>
        <source>Crowbar</source>
        <translation>バール</translation>
    </message>
    <message>
        <source>Dam</source>
        <translation>ダム</translation>
    </message>
    <message>
        <source>Day {round}</source>
        <translation>{round}日目</translation>
    </message>
    <message>
        <source>Day {round} of {rounds}</source>
        <translation>{round}日目（全{rounds}日）</translation>
    </message>
    <message>
        <source>Depot</source>
        <translation>倉庫</translation>
    </message>
    <message>
        <source>Drag a hero that is lying down to a new location.</source>
        <translation>未行動のヒーローを、別のロケーションへドラッグしてください。</translation>
    </message>
    <message>
        <source>Drag survivors into the room, or leave them in the airlock.</source>
        <translation>生存者を部屋へドラッグするか、エアロックに残してください。</translation>
    </message>
    <message>
        <source>Draw 1 item. One repair costs 1 material less.</source>
        <translation>器材を1枚引く。修理1回の資材が1減る。</translation>
    </message>
    <message>
        <source>Draw 2 broken items each night.</source>
        <translation>毎晩、壊れた器材を2枚引く。</translation>
    </message>
    <message>
        <source>Drawn from: {tiles}</source>
        <translation>タイルの内訳：{tiles}</translation>
    </message>
    <message>
        <source>Each action takes one ammo, or the seaweed.</source>
        <translation>1アクションで弾薬1つ、または抗放射線海草を取ります。</translation>
    </message>
    <message>
        <source>Each action takes one material. You may also hunt once a visit.</source>
        <translation>1アクションで資材を1つ取ります。訪れるたびに1回、狩りもできます。</translation>
    </message>
    <message>
        <source>Each action takes one piece of broken equipment or one search tile.</source>
        <translation>1アクションで、壊れた器材1枚か探索タイル1枚を取ります。</translation>
    </message>
    <message>
        <source>Each hero needs a different location.</source>
        <translation>ヒーローごとに別のロケーションが必要です。</translation>
    </message>
    <message>
        <source>Each kill makes the next of its kind yield more.</source>
        <translation>同じ種類を仕留めるほど、得られる肉が増えます。</translation>
    </message>
    <message>
        <source>Each one saves an action in a hunt, or cancels a point of pressure.</source>
        <translation>1つにつき、狩りのアクションを1減らすか、圧力を1打ち消します。</translation>
    </message>
    <message>
        <source>Each point past level {n} costs a survivor.</source>
        <translation>レベル{n}を超えた分は、1につき生存者を1人失います。</translation>
    </message>
    <message>
        <source>Each slot needs a different strength.</source>
        <translation>枠ごとに別の体力が必要です。</translation>
    </message>
    <message>
        <source>Each supply you click recruits a survivor.</source>
        <translation>勧誘に使う食料をクリックしてください。1つにつき生存者が1人増えます。</translation>
    </message>
    <message>
        <source>Each survivor here blocks 1 radiation. Each row in use drinks 1 water a night.</source>
        <translation>ここの生存者は1人につき放射能を1防ぎます。使っている列ごとに、毎晩、水1が必要です。</translation>
    </message>
    <message>
        <source>Empty crate</source>
        <translation>空箱</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>夜を終える</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>手番終了</translation>
    </message>
    <message>
        <source>Endurance {n}: pay it in actions and ammo, with at least one action.</source>
        <translation>耐久力{n}：アクションと弾薬を合わせてこの数だけ使います。最低1アクションは必要です。</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>器材</translation>
    </message>
    <message>
        <source>Erin McCarthy</source>
        <translation>エリン・マッカーシー</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Events solved</source>
        <translation>解決したイベント</translation>
    </message>
    <message>
        <source>Exoskeleton</source>
        <translation>強化外骨格</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>遊園地</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>配給</translation>
    </message>
    <message>
        <source>Finish with rooms</source>
        <translation>部屋の作業を終える</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>スタートプレイヤー</translation>
    </message>
    <message>
        <source>Fits {crew}, eats {upkeep}</source>
        <translation>定員{crew}・維持費{upkeep}</translation>
    </message>
    <message>
        <source>Flashlight</source>
        <translation>懐中電灯</translation>
    </message>
    <message>
        <source>Follow {leader}</source>
        <translation>{leader}をリーダーにする</translation>
    </message>
    <message>
        <source>For a hero of exactly this strength.</source>
        <translation>体力がちょうどこの値のヒーロー用です。</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森</translation>
    </message>
    <message>
        <source>Forest Fire</source>
        <translation>森林火災</translation>
    </message>
    <message>
        <source>Found today.</source>
        <translation>今日見つかったタイルです。</translation>
    </message>
    <message>
        <source>Found today: {tiles}</source>
        <translation>今日見つかったもの：{tiles}</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>溶解炉</translation>
    </message>
    <message>
        <source>Full rooms</source>
        <translation>満員の部屋</translation>
    </message>
    <message>
        <source>Full rooms: {full} · Survivors: {all}</source>
        <translation>満員の部屋：{full}・生存者：{all}</translation>
    </message>
    <message>
        <source>Full, and working.</source>
        <translation>満員で、効果を発揮しています。</translation>
    </message>
    <message>
        <source>Gain 1 survivor here each night, up to 8.</source>
        <translation>毎晩、この部屋の生存者が1人増える（8人まで）。</translation>
    </message>
    <message numerus="yes">
        <source>All lose %n (supply|supplies)</source>
        <translation>
            <numerusform>全員が食料%nを失う</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (supply|supplies)</source>
        <translation>
            <numerusform>食料%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n full room(s), on a scale of {ladder}</source>
        <translation>
            <numerusform>満員の部屋%nつ（1つから順に{ladder}）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n full room(s): {points} SP</source>
        <translation>
            <numerusform>満員の部屋%nつ：{points} SP</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n night(s) until the convoy</source>
        <translation>
            <numerusform>輸送隊の到着まであと%n晩</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n survivor(s)</source>
        <translation>
            <numerusform>生存者%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>+{n} or more</source>
        <translation>+{n}以上</translation>
    </message>
    <message>
        <source>1 each: {items}</source>
        <translation>各1 SP：{items}</translation>
    </message>
    <message>
        <source>Add to your pressure? Choose the rival hero.</source>
        <translation>圧力を強めるなら、相手のヒーローを選んでください。</translation>
    </message>
    <message>
        <source>Adds survivors</source>
        <translation>生存者が増える</translation>
    </message>
    <message numerus="yes">
        <source>All lose %n survivor(s)</source>
        <translation>
            <numerusform>全員が生存者%n人を失う</numerusform>
        </translation>
    </message>
    <message>
        <source>All lose {n} of: {groups}</source>
        <translation>全員が{groups}から計{n}失う</translation>
    </message>
    <message>
        <source>All prey has more endurance.</source>
        <translation>獲物の耐久力が上がる。</translation>
    </message>
    <message>
        <source>Ammo that the rival spends</source>
        <translation>相手が使う弾薬</translation>
    </message>
    <message>
        <source>Another event: see its card</source>
        <translation>その他のイベント（カードを参照）</translation>
    </message>
    <message>
        <source>Blocks radiation</source>
        <translation>放射能を防ぐ</translation>
    </message>
    <message>
        <source>Build a room, or move survivors in from the airlock.</source>
        <translation>部屋を建造するか、エアロックの生存者を部屋に配置してください。</translation>
    </message>
    <message numerus="yes">
        <source>Build for %n material(s), fill and use.</source>
        <translation>
            <numerusform>資材%nで建造し、生存者を入れて使う。</numerusform>
        </translation>
    </message>
    <message>
        <source>Build one room for free. Share {count} survivors between it and the airlock.</source>
        <translation>部屋を1つ無料で建造し、生存者{count}人をその部屋とエアロックに分けて置きます。</translation>
    </message>
    <message>
        <source>Building and filling rooms</source>
        <translation>部屋の建造と入居</translation>
    </message>
    <message>
        <source>Cans keep. Turn used equipment upright again.</source>
        <translation>缶詰は持ち越せます。使った器材の向きを戻します。</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n more room(s) to keep.</source>
        <translation>
            <numerusform>残す部屋をあと%n枚選んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a slot on the ship.</source>
        <translation>貨物船の枠を選んでください。</translation>
    </message>
    <message>
        <source>Choose an event to solve, or pass.</source>
        <translation>解決するイベントを選ぶか、パスしてください。</translation>
    </message>
    <message>
        <source>Choose broken equipment to repair.</source>
        <translation>修理する器材を選んでください。</translation>
    </message>
    <message>
        <source>Choose one room of your shelter to build for free.</source>
        <translation>無料で建造する部屋を、シェルターから1つ選んでください。</translation>
    </message>
    <message>
        <source>Choose the location where hero {n} starts.</source>
        <translation>ヒーロー{n}を置くロケーションを選んでください。</translation>
    </message>
    <message>
        <source>Choose the resources to take.</source>
        <translation>収集する資源を選んでください。</translation>
    </message>
    <message>
        <source>Choose your leader.</source>
        <translation>リーダーを1人選んでください。</translation>
    </message>
    <message>
        <source>Choosing a weaker start</source>
        <translation>弱いほうの初期配置を選ぶ</translation>
    </message>
    <message>
        <source>Clear for the next</source>
        <translation>クリアして次へ</translation>
    </message>
    <message>
        <source>Collect there first. The extra comes from what the location has left.</source>
        <translation>そこで1つ以上収集したとき、ロケーションの残りから追加で取ります。</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>夜明け</translation>
    </message>
    <message>
        <source>Dawn of day {round}</source>
        <translation>{round}日目の夜明け</translation>
    </message>
    <message>
        <source>Day {round} · {seat}</source>
        <translation>{round}日目・{seat}</translation>
    </message>
    <message>
        <source>Day {round}: what does the new event do?</source>
        <translation>{round}日目：新しいイベントの効果はどれですか？</translation>
    </message>
    <message>
        <source>Deal a face-up pile of {count} prey to each of: {places}.</source>
        <translation>{places}に、獲物を{count}枚ずつ表向きの山にして置きます。</translation>
    </message>
    <message>
        <source>Deal each player {dealt} advanced rooms to keep {kept}, unbuilt, and 2 leaders to keep 1.</source>
        <translation>各自にアドバンスドルーム{dealt}枚とリーダー2枚を配ります。部屋は{kept}枚を未建造で残し、リーダーは1枚を残します。</translation>
    </message>
    <message>
        <source>Each city loses search tiles.</source>
        <translation>各シティの探索タイルが減る。</translation>
    </message>
    <message numerus="yes">
        <source>Each city: -%n tile(s)</source>
        <translation>
            <numerusform>各シティのタイル-%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Each city: {tiles} reshuffled search tiles, {items} new equipment. Seaweed face up.</source>
        <translation>各シティは探索タイルを混ぜ直して{tiles}枚、新しい器材{items}枚。抗放射線海草は表に。</translation>
    </message>
    <message>
        <source>Each player takes a shelter with its gauge at 0, and {count} standard rooms, unbuilt.</source>
        <translation>各自シェルターを取り、ゲージを0にして、初期ルーム{count}枚を未建造の部屋として置きます。</translation>
    </message>
    <message>
        <source>Each room in use, and 1 water for each airlock row.</source>
        <translation>使用中の部屋の維持費と、エアロック1列につき水1。</translation>
    </message>
    <message>
        <source>Each supply you spend recruits a survivor.</source>
        <translation>勧誘に使う食料を選んでください。1つにつき生存者が1人増えます。</translation>
    </message>
    <message>
        <source>Earlier kills of this kind</source>
        <translation>同じ種類を仕留めた回数</translation>
    </message>
    <message>
        <source>End the game here</source>
        <translation>ここでゲームを終える</translation>
    </message>
    <message>
        <source>End the night, and skip the steps in which you could still act?</source>
        <translation>まだできることがありますが、残りの手順を飛ばして夜を終えますか？</translation>
    </message>
    <message numerus="yes">
        <source>End the turn with %n action(s) unused?</source>
        <translation>
            <numerusform>%nアクションを残して手番を終えますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter it as it stands</source>
        <translation>今の状態を入力する</translation>
    </message>
    <message>
        <source>Equipment used</source>
        <translation>使う器材</translation>
    </message>
    <message>
        <source>Every hunt gives less meat.</source>
        <translation>狩りで得る肉が減る。</translation>
    </message>
    <message>
        <source>Everyone is fed</source>
        <translation>全員に行き渡ります</translation>
    </message>
    <message>
        <source>Everyone loses materials or ammo, or else a survivor.</source>
        <translation>全員が資材か弾薬を失う。払えなければ生存者1人を失う。</translation>
    </message>
    <message>
        <source>Everyone loses supplies, or else a survivor.</source>
        <translation>全員が食料を失う。払えなければ生存者1人を失う。</translation>
    </message>
    <message>
        <source>Everyone loses survivors.</source>
        <translation>全員が生存者を失う。</translation>
    </message>
    <message>
        <source>Everyone&apos;s radiation rises.</source>
        <translation>全員の放射能が上がる。</translation>
    </message>
    <message>
        <source>Extra endurance from events</source>
        <translation>イベントで増える耐久力</translation>
    </message>
    <message>
        <source>Extra meat from rooms</source>
        <translation>部屋で増える肉</translation>
    </message>
    <message>
        <source>Falling behind in building and filling rooms</source>
        <translation>部屋を建造して埋めるのが遅れる</translation>
    </message>
    <message>
        <source>Feeding and paying</source>
        <translation>配給と支払い</translation>
    </message>
    <message>
        <source>Fill one more room. After your {full}, the next was worth {n} SP.</source>
        <translation>満員の部屋をもう1つ増やしましょう。今回は{full}つで、あと1つあれば{n} SP増えていました。</translation>
    </message>
    <message numerus="yes">
        <source>Find tonight&apos;s water and food first. Shortages cost %n survivor(s).</source>
        <translation>
            <numerusform>今夜の水と食料を先に確保しましょう。配給が足りず、生存者を%n人失いました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain 4 ammo each night.</source>
        <translation>毎晩、弾薬4を得る。</translation>
    </message>
    <message>
        <source>Gather each event&apos;s price by day. Events gave a rival {theirs} SP, and you {n}.</source>
        <translation>イベントのコストを日中に集めましょう。イベントで相手は{theirs} SP、あなたは{n} SPを得ました。</translation>
    </message>
    <message>
        <source>Give out the first player token. In turn order, lay one hero down at each of your leader&apos;s locations.</source>
        <translation>スタートプレイヤーを決めます。手番順に、リーダーが示す各ロケーションへ、ヒーローのコマを1つずつ横にして置きます。</translation>
    </message>
    <message>
        <source>Give up {goods}</source>
        <translation>{goods}を渡す</translation>
    </message>
    <message>
        <source>Gives water</source>
        <translation>水を得る</translation>
    </message>
    <message>
        <source>Giving up what you needed more</source>
        <translation>より必要なほうを手放す</translation>
    </message>
    <message>
        <source>Grappling Hook</source>
        <translation>かぎ縄</translation>
    </message>
    <message>
        <source>Grayson Pigott</source>
        <translation>グレイソン・ピゴット</translation>
    </message>
    <message>
        <source>Guardroom</source>
        <translation>警備室</translation>
    </message>
    <message>
        <source>Hacksaw</source>
        <translation>金ノコ</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>ノウサギ</translation>
    </message>
    <message>
        <source>Hero {n} from {start} to {end}</source>
        <translation>ヒーロー{n}を{start}から{end}へ</translation>
    </message>
    <message>
        <source>Heroes&apos; actions are capped.</source>
        <translation>ヒーローのアクションに上限がつく。</translation>
    </message>
    <message>
        <source>How many spaces has each row of the airlock? Begin with the row that fills first.</source>
        <translation>エアロックの各列は何マスですか？先に埋まる列から入力してください。</translation>
    </message>
    <message>
        <source>How many survivors are in it? The rest are in the airlock.</source>
        <translation>その部屋の生存者は何人ですか？残りはエアロックに入ります。</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>狩り</translation>
    </message>
    <message>
        <source>Hunt any prey in the pile.</source>
        <translation>山の好きな獲物を狩れる。</translation>
    </message>
    <message>
        <source>Hunt the {prey} for {meat} meat · {price}</source>
        <translation>{prey}を狩って肉{meat}を得る・{price}</translation>
    </message>
    <message>
        <source>Hunts give {n} less meat</source>
        <translation>狩りで得る肉-{n}</translation>
    </message>
    <message>
        <source>I carried that a long way, {seat}.</source>
        <translation>{seat}、苦労して運んできたんだぞ。</translation>
    </message>
    <message>
        <source>I could have solved that one, {seat}.</source>
        <translation>{seat}、それはこっちでも解決できたのに。</translation>
    </message>
    <message>
        <source>I will remember this, {seat}.</source>
        <translation>{seat}、覚えておくからな。</translation>
    </message>
    <message>
        <source>Ignore every event but shortages.</source>
        <translation>資源不足以外のイベントを無視する。</translation>
    </message>
    <message>
        <source>Ignores events</source>
        <translation>イベントを無視</translation>
    </message>
    <message>
        <source>In each city, one empty crate gives 1 wood and 1 metal.</source>
        <translation>各シティで1回、空箱から木材1と金属1を得る。</translation>
    </message>
    <message>
        <source>In each city, your first search draws 2 more tiles.</source>
        <translation>各シティで、最初の探索でさらに2枚引く。</translation>
    </message>
    <message>
        <source>In the airlock at nightfall</source>
        <translation>日没時のエアロックの人数</translation>
    </message>
    <message>
        <source>In the room: {kind}</source>
        <translation>部屋の人数：{kind}</translation>
    </message>
    <message>
        <source>In turn order, pay for one or pass.</source>
        <translation>手番順に、1つ解決するかパス。</translation>
    </message>
    <message>
        <source>It arrives after night {n}, and takes the shelter with the most SP.</source>
        <translation>{n}日目の夜が明けると到着し、SPが最も多いシェルターを迎え入れます。</translation>
    </message>
    <message numerus="yes">
        <source>It brings %n ammo, for hunts and against pressure.</source>
        <translation>
            <numerusform>狩りや圧力への抵抗に使える弾薬が%n手に入ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It cancels pressure without spending anything.</source>
        <translation>何も支払わずに圧力を減らせます。</translation>
    </message>
    <message>
        <source>It comes from the general stock as you arrive.</source>
        <translation>到着したときに、ストックから受け取ります。</translation>
    </message>
    <message>
        <source>It costs nothing, and {seat} has more to answer.</source>
        <translation>何も支払わずに、{seat}への圧力を増やせます。</translation>
    </message>
    <message>
        <source>It frees {place} for another of your heroes.</source>
        <translation>{place}が空き、別のヒーローが入れるようになります。</translation>
    </message>
    <message>
        <source>It gives {n} meat</source>
        <translation>肉{n}を獲得</translation>
    </message>
    <message>
        <source>It has acted today, so a stronger rival who arrives puts pressure on it.</source>
        <translation>今日は行動済みです。より強い相手が来ると圧力を受けます。</translation>
    </message>
    <message>
        <source>It is resting, and safe from pressure.</source>
        <translation>未行動なので、圧力を受けません。</translation>
    </message>
    <message>
        <source>It leaves the actions to take {goods} as well.</source>
        <translation>残りのアクションで{goods}も取れます。</translation>
    </message>
    <message>
        <source>It may pass one of your own heroes, but never stop on one.</source>
        <translation>自分のヒーローがいる場所は通過できますが、止まれません。</translation>
    </message>
    <message>
        <source>It must put pressure on every weaker rival standing there. Lying heroes are safe.</source>
        <translation>そこにいる行動済みの相手のうち、自分より弱い全員に必ず圧力をかけます。未行動のヒーローは対象外です。</translation>
    </message>
    <message>
        <source>It stays ready for the rest of the day.</source>
        <translation>今日このあとの機会に取っておけます。</translation>
    </message>
    <message>
        <source>It strikes every day until solved at night for {goods}.</source>
        <translation>夜に{goods}で解決されるまで、毎日効果を及ぼします。</translation>
    </message>
    <message>
        <source>It strikes every day until someone solves it.</source>
        <translation>誰かが解決するまで、毎日被害が出ます。</translation>
    </message>
    <message>
        <source>It works on one hero that is already weaker.</source>
        <translation>もともと自分より弱いヒーロー1人に使えます。</translation>
    </message>
    <message numerus="yes">
        <source>It works once it holds %n survivor(s).</source>
        <translation>
            <numerusform>生存者が%n人そろうと効果を発揮します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its pressure takes %n resource(s) from rivals, unless they resist.</source>
        <translation>
            <numerusform>抵抗されなければ、圧力で資源を%n個奪えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its strength is its actions. One hunt a visit, and the Dam costs a microchip.</source>
        <translation>体力の分だけアクションできます。狩りは1回まで。ダムにはマイクロチップが1つ必要です。</translation>
    </message>
    <message>
        <source>Jacob Rowlett</source>
        <translation>ジェイコブ・ロウレット</translation>
    </message>
    <message>
        <source>Jerrycan</source>
        <translation>ポリタンク</translation>
    </message>
    <message>
        <source>Keep more survivors in the airlock. Radiation cost {n} SP.</source>
        <translation>エアロックに生存者を多めに残しましょう。放射能で{n} SPを失いました。</translation>
    </message>
    <message>
        <source>Keep the {room}</source>
        <translation>{room}を残す</translation>
    </message>
    <message>
        <source>Kooper Froste</source>
        <translation>クーパー・フロスト</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>研究室</translation>
    </message>
    <message>
        <source>Last, how many are left in the airlock?</source>
        <translation>最後に、エアロックには何人残りましたか？</translation>
    </message>
    <message>
        <source>Lay every hero down.</source>
        <translation>ヒーローのコマをすべて横にします。</translation>
    </message>
    <message>
        <source>Lay {count} shuffled events face down on the convoy board.</source>
        <translation>イベントを混ぜ、{count}枚を輸送隊のボードに裏向きで並べます。</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>リーダー</translation>
    </message>
    <message>
        <source>Lean Times</source>
        <translation>物資不足</translation>
    </message>
    <message>
        <source>Leave the rest in the airlock</source>
        <translation>残りはエアロックに置く</translation>
    </message>
    <message>
        <source>Leaving a hero open to pressure from a stronger one</source>
        <translation>強い相手から圧力を受ける場所にヒーローを置く</translation>
    </message>
    <message>
        <source>Leaving a hero&apos;s actions unused</source>
        <translation>ヒーローのアクションを使い残す</translation>
    </message>
    <message>
        <source>Leaving your shelter short of supplies for the night</source>
        <translation>夜に必要なシェルターの食料を不足させる</translation>
    </message>
    <message>
        <source>Let {seat} choose</source>
        <translation>{seat}に選ばせる</translation>
    </message>
    <message>
        <source>Letting an event&apos;s points slip away</source>
        <translation>イベントの得点を取り逃す</translation>
    </message>
    <message>
        <source>Level on points and supplies, so the most materials and ammo wins.</source>
        <translation>SPも食料も同じため、資材と弾薬の多い人の勝ちです。</translation>
    </message>
    <message>
        <source>Level on points, so the most supplies wins.</source>
        <translation>同点のため、食料の多い人の勝ちです。</translation>
    </message>
    <message>
        <source>Level on the gauge</source>
        <translation>ゲージのレベル</translation>
    </message>
    <message>
        <source>Level {level} on the gauge is worth {n}</source>
        <translation>ゲージが{level}なので{n} SP</translation>
    </message>
    <message>
        <source>Lily-Rose Wely</source>
        <translation>リリー＝ローズ・ウェリー</translation>
    </message>
    <message>
        <source>Liza Valentine</source>
        <translation>ライザ・バレンタイン</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>ロケーション</translation>
    </message>
    <message>
        <source>Look through one city&apos;s search tiles in secret.</source>
        <translation>シティ1つの探索タイルを自分だけ見る。</translation>
    </message>
    <message>
        <source>Look through the search tiles of {city}</source>
        <translation>{city}の探索タイルを見る</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>見張り台</translation>
    </message>
    <message numerus="yes">
        <source>Lose %n survivor(s)</source>
        <translation>
            <numerusform>生存者を%n人失う</numerusform>
        </translation>
    </message>
    <message>
        <source>Lose a survivor from the {place}</source>
        <translation>{place}の生存者を1人失う</translation>
    </message>
    <message>
        <source>Lower your radiation by 1 each night.</source>
        <translation>毎晩、放射能を1下げる。</translation>
    </message>
    <message>
        <source>Lowers the gauge</source>
        <translation>ゲージを下げる</translation>
    </message>
    <message>
        <source>Making your shelter too costly to feed</source>
        <translation>シェルターの配給の負担を増やしすぎる</translation>
    </message>
    <message>
        <source>Map Room</source>
        <translation>地図室</translation>
    </message>
    <message>
        <source>Mary Koolpepper</source>
        <translation>メアリー・クールペッパー</translation>
    </message>
    <message>
        <source>Materials and ammo left</source>
        <translation>残った資材と弾薬</translation>
    </message>
    <message>
        <source>Materials in store</source>
        <translation>手持ちの資材</translation>
    </message>
    <message>
        <source>Materials keep, for rooms and events on a later night.</source>
        <translation>資材は持ち越して、後日の部屋やイベントに使えます。</translation>
    </message>
    <message>
        <source>Meat</source>
        <translation>肉</translation>
    </message>
    <message>
        <source>Meat and cans</source>
        <translation>肉と缶詰</translation>
    </message>
    <message>
        <source>Meat for each kill of this kind: {row}</source>
        <translation>得られる肉（同じ種類の1頭目から順に）：{row}</translation>
    </message>
    <message>
        <source>Meat lost to events</source>
        <translation>イベントで減る肉</translation>
    </message>
    <message>
        <source>Meat, kill by kill: {row}.</source>
        <translation>肉は1頭目から順に{row}。</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>Metal Detector</source>
        <translation>金属探知機</translation>
    </message>
    <message>
        <source>Microchip</source>
        <translation>マイクロチップ</translation>
    </message>
    <message>
        <source>Military Base</source>
        <translation>軍事基地</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>鉱山</translation>
    </message>
    <message>
        <source>Misjudging how many survivors to take in, and where</source>
        <translation>生存者を受け入れる人数や場所を見誤る</translation>
    </message>
    <message>
        <source>Misjudging what an event is worth</source>
        <translation>イベントの価値を見誤る</translation>
    </message>
    <message>
        <source>Misjudging what pressure will cost</source>
        <translation>圧力による損得を見誤る</translation>
    </message>
    <message>
        <source>Misjudging which equipment is worth repairing</source>
        <translation>修理する価値のある器材を見誤る</translation>
    </message>
    <message>
        <source>Misjudging which rooms to build and fill</source>
        <translation>どの部屋を建造して埋めるかを見誤る</translation>
    </message>
    <message>
        <source>Missing a chance to get equipment repaired</source>
        <translation>器材を修理する機会を逃す</translation>
    </message>
    <message>
        <source>Missing a chance to put pressure on a weaker hero</source>
        <translation>弱いヒーローに圧力をかける機会を逃す</translation>
    </message>
    <message>
        <source>More leaders start with it than there are copies.</source>
        <translation>これを持って始めるリーダーの数が、枚数を超えています。</translation>
    </message>
    <message numerus="yes">
        <source>Move %n survivor(s) into the {room}</source>
        <translation>
            <numerusform>生存者%n人を{room}へ移す</numerusform>
        </translation>
    </message>
    <message>
        <source>Move a hero</source>
        <translation>ヒーローの移動</translation>
    </message>
    <message>
        <source>Move a hero that is lying down to a new location.</source>
        <translation>未行動のヒーローを、別のロケーションへ移動させてください。</translation>
    </message>
    <message>
        <source>Move a lying hero up to {n} steps and stand it up. It cannot end where it began.</source>
        <translation>未行動のヒーローを{n}スペースまで動かし、コマを立てます。元の場所には止まれません。</translation>
    </message>
    <message>
        <source>Moved into a new room? It goes in as full.</source>
        <translation>新しい部屋に入りましたか？満員として追加します。</translation>
    </message>
    <message>
        <source>Moving a strong hero before a weaker one</source>
        <translation>弱いヒーローより先に強いヒーローを動かす</translation>
    </message>
    <message>
        <source>Must you, {seat}? There is little enough.</source>
        <translation>{seat}、勘弁してよ。ただでさえ足りないのに。</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>突然変異</translation>
    </message>
    <message>
        <source>Neglecting radiation</source>
        <translation>放射能への備えをおろそかにする</translation>
    </message>
    <message>
        <source>Next day</source>
        <translation>次の日へ</translation>
    </message>
    <message>
        <source>Next shelter</source>
        <translation>次のシェルターへ</translation>
    </message>
    <message>
        <source>Night {day}: whose shelter?</source>
        <translation>{day}日目の夜：どのシェルターですか？</translation>
    </message>
    <message>
        <source>Night {round}</source>
        <translation>{round}日目の夜</translation>
    </message>
    <message>
        <source>Night {round} of {rounds}</source>
        <translation>{round}日目の夜（全{rounds}日）</translation>
    </message>
    <message>
        <source>Night {round} · {seat}</source>
        <translation>{round}日目の夜・{seat}</translation>
    </message>
    <message>
        <source>Night {round}, +{n} SP</source>
        <translation>{round}日目の夜に+{n} SP</translation>
    </message>
    <message>
        <source>Night {round}, +{n} SP: {deeds}</source>
        <translation>{round}日目の夜に+{n} SP：{deeds}</translation>
    </message>
    <message>
        <source>Nightfall</source>
        <translation>日没</translation>
    </message>
    <message>
        <source>No event is standing.</source>
        <translation>未解決のイベントはありません。</translation>
    </message>
    <message>
        <source>No full room stops working.</source>
        <translation>満員の部屋の効果を失わずに済みます。</translation>
    </message>
    <message>
        <source>No more {event}. I owe you one, {seat}.</source>
        <translation>もう{event}に悩まずに済む。{seat}、恩に着るよ。</translation>
    </message>
    <message>
        <source>No rival can have it today once you do.</source>
        <translation>取ってしまえば、今日は相手に使われません。</translation>
    </message>
    <message>
        <source>No two with the same letter</source>
        <translation>同じ文字の組なし</translation>
    </message>
    <message>
        <source>Nobody is waiting for a room, and materials keep.</source>
        <translation>部屋へ移せる生存者がいません。資材は持ち越せます。</translation>
    </message>
    <message>
        <source>Nomads</source>
        <translation>流浪の民</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>None of your waiting heroes has anywhere to go.</source>
        <translation>未行動のヒーローには、行ける場所がありません。</translation>
    </message>
    <message numerus="yes">
        <source>Not built. It costs %n material(s).</source>
        <translation>
            <numerusform>未建造です。建造には資材%nが必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing else here looks worth its price.</source>
        <translation>ほかに、コストに見合う手はなさそうです。</translation>
    </message>
    <message>
        <source>Nothing to pay</source>
        <translation>支払いなし</translation>
    </message>
    <message>
        <source>Nursery</source>
        <translation>育児室</translation>
    </message>
    <message>
        <source>On the gauge at nightfall</source>
        <translation>日没時のゲージのレベル</translation>
    </message>
    <message>
        <source>On to the night</source>
        <translation>夜へ進む</translation>
    </message>
    <message>
        <source>One action lowers your radiation by 1. Only one player gets it each day.</source>
        <translation>1アクションで放射能を1下げます。取れるのは1日に1人だけです。</translation>
    </message>
    <message>
        <source>One ammo keeps one of your supplies or materials from a rival.</source>
        <translation>弾薬1で、食料か資材を1つ守れます。</translation>
    </message>
    <message>
        <source>One event costs 2 materials, 2 ammo or 1 supply less.</source>
        <translation>イベント1つの解決で、資材2か弾薬2か食料1を割り引く。</translation>
    </message>
    <message>
        <source>One hunt gives 1 more meat.</source>
        <translation>狩り1回で得る肉が1増える。</translation>
    </message>
    <message>
        <source>One hunt gives 2 more meat.</source>
        <translation>狩り1回で得る肉が2増える。</translation>
    </message>
    <message>
        <source>One hunt takes 1 action less.</source>
        <translation>狩り1回の必要アクションが1減る。</translation>
    </message>
    <message>
        <source>Only a room can have this effect.</source>
        <translation>この効果を持てるのは部屋だけです。</translation>
    </message>
    <message>
        <source>Outlive</source>
        <translation>アウトリブ</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>食料庫</translation>
    </message>
    <message>
        <source>Parting with resources that were worth keeping</source>
        <translation>残しておくべき資源を手放す</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Passing up a chance of more survivors</source>
        <translation>生存者を増やす機会を逃す</translation>
    </message>
    <message>
        <source>Passing up equipment that was worth taking</source>
        <translation>取る価値のある器材を見送る</translation>
    </message>
    <message numerus="yes">
        <source>Pay %n more ({reason}): choose from your stores.</source>
        <translation>
            <numerusform>{reason}：支払う資源をあと%n個、備蓄から選んでください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pay %n more ({reason}): click in your stores to choose.</source>
        <translation>
            <numerusform>{reason}：支払う資源をあと%n個、備蓄から選んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pay one microchip, then each action takes one water.</source>
        <translation>マイクロチップを1つ支払うと、1アクションで水を1つ取れます。</translation>
    </message>
    <message>
        <source>Pay this at the feeding. Each one missing costs a survivor.</source>
        <translation>配給で支払います。不足1つにつき生存者を1人失います。</translation>
    </message>
    <message>
        <source>Pay {goods}</source>
        <translation>{goods}を支払う</translation>
    </message>
    <message>
        <source>Pick on someone your own size, {seat}.</source>
        <translation>{seat}、弱い者いじめはよせ。</translation>
    </message>
    <message>
        <source>Pickaxe</source>
        <translation>つるはし</translation>
    </message>
    <message>
        <source>Prey</source>
        <translation>獲物</translation>
    </message>
    <message>
        <source>Prey hunted</source>
        <translation>仕留めた獲物</translation>
    </message>
    <message>
        <source>Prey still to come</source>
        <translation>残っている獲物</translation>
    </message>
    <message>
        <source>Purifier</source>
        <translation>浄水器</translation>
    </message>
    <message>
        <source>Put a survivor in the {place}</source>
        <translation>生存者を{place}に置く</translation>
    </message>
    <message>
        <source>Put survivors in the room, or leave them in the airlock.</source>
        <translation>生存者を部屋に配置するか、エアロックに残してください。</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>おまかせで準備</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>放射能</translation>
    </message>
    <message>
        <source>Radiation +{n}</source>
        <translation>放射能+{n}</translation>
    </message>
    <message>
        <source>Radiation +{n} for all</source>
        <translation>全員の放射能+{n}</translation>
    </message>
    <message>
        <source>Radiation +{n}, to level {level}</source>
        <translation>放射能+{n}でレベル{level}に</translation>
    </message>
    <message>
        <source>Radiation blocked by rooms</source>
        <translation>部屋で防ぐ放射能</translation>
    </message>
    <message>
        <source>Radiation counts in your score, and only one player gets this today.</source>
        <translation>放射能は得点に響きます。しかも、これを取れるのは1日に1人だけです。</translation>
    </message>
    <message>
        <source>Radiation let in</source>
        <translation>入り込む放射能</translation>
    </message>
    <message>
        <source>Radiation pill</source>
        <translation>抗放射能薬</translation>
    </message>
    <message>
        <source>Radiation that night: {n}</source>
        <translation>その夜の放射能：{n}</translation>
    </message>
    <message>
        <source>Radiation tonight</source>
        <translation>今夜の放射能</translation>
    </message>
    <message>
        <source>Radiation tonight: {n}</source>
        <translation>今夜の放射能：{n}</translation>
    </message>
    <message>
        <source>Radiation {level}: {n} SP</source>
        <translation>放射能{level}：{n} SP</translation>
    </message>
    <message>
        <source>Radioactive Cloud</source>
        <translation>放射能の雲</translation>
    </message>
    <message>
        <source>Raiders</source>
        <translation>略奪者</translation>
    </message>
    <message>
        <source>Rats</source>
        <translation>ネズミ</translation>
    </message>
    <message>
        <source>Reach the Cargo Ship first more often: the first player has first pick of the events.</source>
        <translation>貨物船への一番乗りを増やしましょう。スタートプレイヤーは、解決するイベントを最初に選べます。</translation>
    </message>
    <message>
        <source>Recruit a survivor for {goods}</source>
        <translation>{goods}で生存者を1人勧誘する</translation>
    </message>
    <message>
        <source>Recruit before you fill rooms: there is no going back to it afterwards.</source>
        <translation>勧誘は部屋を埋める前に済ませます。あとから戻ることはできません。</translation>
    </message>
    <message>
        <source>Recruit no more</source>
        <translation>勧誘を終える</translation>
    </message>
    <message numerus="yes">
        <source>Recruit with what will not keep. %n (supply|supplies) went to waste.</source>
        <translation>
            <numerusform>残せない食料は勧誘に使いましょう。今回は食料を%n個捨てました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Recruit {n} with what would spoil</source>
        <translation>余る食料で{n}人勧誘</translation>
    </message>
    <message>
        <source>Recruiting</source>
        <translation>勧誘</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>取り除く</translation>
    </message>
    <message>
        <source>Repair nothing more</source>
        <translation>修理を終える</translation>
    </message>
    <message>
        <source>Repair one item for 1 material.</source>
        <translation>器材1つを資材1で修理できる。</translation>
    </message>
    <message>
        <source>Repair one item for free.</source>
        <translation>器材1つを無料で修理できる。</translation>
    </message>
    <message numerus="yes">
        <source>Repair the {item} for %n material(s), using: {rooms}</source>
        <translation>
            <numerusform>{rooms}を使い、資材%nで{item}を修理する</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair the {item} for {goods}</source>
        <translation>{goods}で{item}を修理する</translation>
    </message>
    <message>
        <source>Repair: {goods}.</source>
        <translation>修理：{goods}。</translation>
    </message>
    <message>
        <source>Repaired equipment</source>
        <translation>修理した器材</translation>
    </message>
    <message>
        <source>Repaired equipment is worth 1 SP, and so is each completed symbol.</source>
        <translation>修理した器材は1 SP、完成したシンボルも1 SPです。</translation>
    </message>
    <message>
        <source>Repaired equipment: {items} · Symbols: {symbols}</source>
        <translation>修理した器材：{items}・シンボル：{symbols}</translation>
    </message>
    <message>
        <source>Repaired one</source>
        <translation>1つ修理した</translation>
    </message>
    <message>
        <source>Repaired one, completing a symbol</source>
        <translation>1つ修理してシンボル完成</translation>
    </message>
    <message>
        <source>Repaired: 1 SP. It works once a round.</source>
        <translation>修理済みで1 SPです。1ラウンドに1回使えます。</translation>
    </message>
    <message>
        <source>Repairing equipment</source>
        <translation>器材の修理</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修理</translation>
    </message>
    <message>
        <source>Resist with 1 ammo</source>
        <translation>弾薬1で抵抗する</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>Rooms dealt to you</source>
        <translation>配られた部屋</translation>
    </message>
    <message>
        <source>Rooms not kept</source>
        <translation>残さなかった部屋</translation>
    </message>
    <message>
        <source>SP for those rooms</source>
        <translation>部屋のSP</translation>
    </message>
    <message>
        <source>SP of the events solved</source>
        <translation>解決したイベントのSP</translation>
    </message>
    <message>
        <source>SP of the other event of day {day}</source>
        <translation>{day}日目のその他のイベントのSP</translation>
    </message>
    <message>
        <source>SP on the gauge, + or −</source>
        <translation>ゲージのSP（＋か−）</translation>
    </message>
    <message>
        <source>Salvage equipment, or search the ruins.</source>
        <translation>器材を取るか、探索してください。</translation>
    </message>
    <message numerus="yes">
        <source>Salvage only what you can repair. %n item(s) stayed broken, and scored nothing.</source>
        <translation>
            <numerusform>器材は修理できる分だけ拾いましょう。%n個が壊れたままで、得点になりませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Salvage the broken {item} · 1 action</source>
        <translation>壊れた{item}を取る・1アクション</translation>
    </message>
    <message>
        <source>Sandstorm</source>
        <translation>砂嵐</translation>
    </message>
    <message>
        <source>Scavenge a wasteland for six days, and earn your shelter a place in the convoy.</source>
        <translation>荒れ地で6日間を生き延び、輸送隊に迎えられるシェルターを目指そう。</translation>
    </message>
    <message>
        <source>Scrapyard</source>
        <translation>廃材置き場</translation>
    </message>
    <message>
        <source>Search me, {seat}. There is nothing to take.</source>
        <translation>{seat}、探してごらん。取るものなんてないよ。</translation>
    </message>
    <message>
        <source>Search the ruins · 1 action</source>
        <translation>廃墟を探索する・1アクション</translation>
    </message>
    <message>
        <source>Search tiles</source>
        <translation>探索タイル</translation>
    </message>
    <message>
        <source>Seaweed</source>
        <translation>抗放射線海草</translation>
    </message>
    <message>
        <source>Seaweed: radiation -1 · 1 action</source>
        <translation>抗放射線海草：放射能-1・1アクション</translation>
    </message>
    <message>
        <source>Seize {goods}</source>
        <translation>{goods}を奪う</translation>
    </message>
    <message>
        <source>Sending a hero where it does less for you</source>
        <translation>得の少ない場所へヒーローを送る</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>準備</translation>
    </message>
    <message>
        <source>Settling for a smaller haul</source>
        <translation>手に入る資源が少ないほうで済ませる</translation>
    </message>
    <message>
        <source>Shelters</source>
        <translation>シェルター</translation>
    </message>
    <message>
        <source>Shotgun</source>
        <translation>散弾銃</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Showers</source>
        <translation>除染室</translation>
    </message>
    <message>
        <source>Shuffle the equipment, and each city&apos;s search tiles. Put the seaweed on the Military Base.</source>
        <translation>器材と、各シティの探索タイルをそれぞれ混ぜます。抗放射線海草を軍事基地に置きます。</translation>
    </message>
    <message>
        <source>Silent Peak</source>
        <translation>サイレントピーク</translation>
    </message>
    <message>
        <source>Skip this</source>
        <translation>入力しない</translation>
    </message>
    <message numerus="yes">
        <source>Slot {slot}: %n can(s) and a survivor</source>
        <translation>
            <numerusform>枠{slot}：缶詰%nと生存者1人</numerusform>
        </translation>
    </message>
    <message>
        <source>Smokehouse</source>
        <translation>燻製室</translation>
    </message>
    <message>
        <source>Solen Livrich</source>
        <translation>ソレン・リヴリッチ</translation>
    </message>
    <message>
        <source>Solve {event} for {n} SP · {goods}</source>
        <translation>{event}を解決して{n} SP・{goods}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解決</translation>
    </message>
    <message>
        <source>Solved an event?</source>
        <translation>イベントを解決しましたか？</translation>
    </message>
    <message>
        <source>Solved by {seat}.</source>
        <translation>{seat}が解決しました。</translation>
    </message>
    <message>
        <source>Solving events</source>
        <translation>イベントの解決</translation>
    </message>
    <message>
        <source>Solving goes round until everyone passes in a row. Keep the card for its SP.</source>
        <translation>全員が続けてパスするまで、解決の機会が回ります。カードはSPとして手元に残します。</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Spare survivors do not lower the gauge.</source>
        <translation>生存者が余っても、ゲージは下がりません。</translation>
    </message>
    <message>
        <source>Spending a hero&apos;s actions on the lesser prize</source>
        <translation>ヒーローのアクションを得の少ないほうに使う</translation>
    </message>
    <message>
        <source>Stag</source>
        <translation>シカ</translation>
    </message>
    <message>
        <source>Stand hero {n} up at {place}, with no actions</source>
        <translation>{place}のヒーロー{n}を、何もせず行動済みにする</translation>
    </message>
    <message>
        <source>Start hero {n} at {place}</source>
        <translation>ヒーロー{n}を{place}に置く</translation>
    </message>
    <message>
        <source>Starts at: {places}</source>
        <translation>開始位置：{places}</translation>
    </message>
    <message>
        <source>Still to finish: {seats}</source>
        <translation>入力待ち：{seats}</translation>
    </message>
    <message>
        <source>Still unsolved: {event}</source>
        <translation>未解決：{event}</translation>
    </message>
    <message>
        <source>Stocks at dawn</source>
        <translation>夜明けの補充数</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>備蓄</translation>
    </message>
    <message>
        <source>Supplies for the rooms</source>
        <translation>部屋の食料</translation>
    </message>
    <message>
        <source>Supplies in store</source>
        <translation>手持ちの食料</translation>
    </message>
    <message>
        <source>Supplies left after cleaning up</source>
        <translation>清掃のあとに残った食料</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>生存者</translation>
    </message>
    <message>
        <source>Survivors in the airlock</source>
        <translation>エアロックの生存者</translation>
    </message>
    <message>
        <source>Survivors leave the airlock at night, for a built room with space.</source>
        <translation>生存者をエアロックから動かせるのは、夜の部屋のステップです。行き先は、空きのある建造済みの部屋です。</translation>
    </message>
    <message>
        <source>Survivors left in the airlock block up to {n} radiation.</source>
        <translation>エアロックに残した生存者が、放射能を{n}まで防ぎます。</translation>
    </message>
    <message>
        <source>Survivors lost</source>
        <translation>失う生存者</translation>
    </message>
    <message>
        <source>Swifty Bingham</source>
        <translation>スウィフティ・ビンガム</translation>
    </message>
    <message>
        <source>Take all you can</source>
        <translation>取れるだけ取る</translation>
    </message>
    <message>
        <source>Take resources, or hunt the prey.</source>
        <translation>資源を収集するか、獲物を狩ってください。</translation>
    </message>
    <message>
        <source>Take the resources on your leader&apos;s card, and its equipment, broken.</source>
        <translation>リーダーのカードにある資源と、壊れた状態の器材を受け取ります。</translation>
    </message>
    <message>
        <source>Take {goods} · {price}</source>
        <translation>{goods}を取る・{price}</translation>
    </message>
    <message>
        <source>Take {n} from {seat}&apos;s stores.</source>
        <translation>{seat}の備蓄から{n}個奪ってください。</translation>
    </message>
    <message>
        <source>Taken for today.</source>
        <translation>今日はもう埋まっています。</translation>
    </message>
    <message>
        <source>Taking in survivors</source>
        <translation>生存者の受け入れ</translation>
    </message>
    <message>
        <source>That hero has already acted today.</source>
        <translation>そのヒーローは今日すでに行動しました。</translation>
    </message>
    <message>
        <source>That hero has nowhere to go yet.</source>
        <translation>そのヒーローには、まだ行ける場所がありません。</translation>
    </message>
    <message>
        <source>That hero is not yours.</source>
        <translation>それは自分のヒーローではありません。</translation>
    </message>
    <message>
        <source>That room is full.</source>
        <translation>その部屋は満員です。</translation>
    </message>
    <message>
        <source>That room must be built first.</source>
        <translation>その部屋は先に建造する必要があります。</translation>
    </message>
    <message>
        <source>The airlock must hold the starting survivors.</source>
        <translation>エアロックには開始時の生存者が全員入る必要があります。</translation>
    </message>
    <message>
        <source>The convoy</source>
        <translation>輸送隊</translation>
    </message>
    <message>
        <source>The convoy arrives</source>
        <translation>輸送隊の到着</translation>
    </message>
    <message>
        <source>The convoy takes {seats} aboard</source>
        <translation>輸送隊は{seats}を迎え入れた</translation>
    </message>
    <message>
        <source>The game is over. On to the score sheet.</source>
        <translation>ゲーム終了です。得点表へ進みましょう。</translation>
    </message>
    <message>
        <source>The gauge goes to level {n}.</source>
        <translation>ゲージはレベル{n}になります。</translation>
    </message>
    <message>
        <source>The gauge must reach level 0.</source>
        <translation>ゲージにはレベル0が必要です。</translation>
    </message>
    <message>
        <source>The gauge needs {wanted} figures and has {given}. Correct it under “My box&apos;s figures”.</source>
        <translation>ゲージには数値が{wanted}個必要ですが、{given}個入力されています。「手持ちの製品の数値」で直してください。</translation>
    </message>
    <message>
        <source>The map needs exactly one cargo ship.</source>
        <translation>マップには貨物船がちょうど1つ必要です。</translation>
    </message>
    <message>
        <source>The resources look more useful for the rest of the night.</source>
        <translation>資源は今夜このあとに使うほうがよさそうです。</translation>
    </message>
    <message>
        <source>The ring has {size} locations, not {count}.</source>
        <translation>ロケーションは{size}か所にしてください（現在{count}か所）。</translation>
    </message>
    <message>
        <source>The rival gives {n}</source>
        <translation>相手から{n}個もらう</translation>
    </message>
    <message>
        <source>The ship and the cities have no resource, and every other location has one.</source>
        <translation>貨物船とシティには資源を指定せず、ほかのロケーションには1つ指定してください。</translation>
    </message>
    <message>
        <source>The ship gives 1 more can.</source>
        <translation>貨物船で得る缶詰が1増える。</translation>
    </message>
    <message>
        <source>The ship gives 2 more cans, even in a taken slot.</source>
        <translation>貨物船で得る缶詰が2増える。埋まった枠も使える。</translation>
    </message>
    <message>
        <source>The ship has no free slot for a hero of this strength.</source>
        <translation>貨物船には、この体力のヒーローが入れる枠がありません。</translation>
    </message>
    <message>
        <source>There is space for one shelter.</source>
        <translation>乗れるのは、1つのシェルターの人々だけです。</translation>
    </message>
    <message>
        <source>Thermal Sensor</source>
        <translation>熱センサー</translation>
    </message>
    <message>
        <source>Thieves</source>
        <translation>盗賊</translation>
    </message>
    <message>
        <source>This effect needs a location.</source>
        <translation>この効果にはロケーションが必要です。</translation>
    </message>
    <message>
        <source>This room looks the easiest to do without.</source>
        <translation>効果を失っても、いちばん影響の小さい部屋です。</translation>
    </message>
    <message>
        <source>Tile {n} from the top. Only you know.</source>
        <translation>上から{n}枚目です。あなただけが知っています。</translation>
    </message>
    <message>
        <source>To solve at night</source>
        <translation>夜に解決するコスト</translation>
    </message>
    <message>
        <source>Tomorrow night</source>
        <translation>明日の夜</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>今夜</translation>
    </message>
    <message>
        <source>Tool Shop</source>
        <translation>工具室</translation>
    </message>
    <message>
        <source>Top up to</source>
        <translation>補充上限</translation>
    </message>
    <message>
        <source>Track the {prey}</source>
        <translation>{prey}を追う</translation>
    </message>
    <message>
        <source>Use the {card}</source>
        <translation>{card}を使う</translation>
    </message>
    <message>
        <source>Use the {card} on {seat}</source>
        <translation>{seat}に{card}を使う</translation>
    </message>
    <message>
        <source>Used this round.</source>
        <translation>このラウンドは使用済みです。</translation>
    </message>
    <message>
        <source>War Room</source>
        <translation>作戦室</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Water for the airlock</source>
        <translation>エアロックの水</translation>
    </message>
    <message>
        <source>We are hungry too, {seat}.</source>
        <translation>{seat}、こっちだって腹ぺこなんだ。</translation>
    </message>
    <message>
        <source>What a hero does there</source>
        <translation>ヒーローのアクション</translation>
    </message>
    <message>
        <source>What feeding and radiation will cost, as the shelter stands now.</source>
        <translation>いまのシェルターのままなら、配給と放射能でこれだけかかります。</translation>
    </message>
    <message>
        <source>What keeps overnight can feed your shelter tomorrow.</source>
        <translation>持ち越せる分は、明日シェルターの配給に使えます。</translation>
    </message>
    <message>
        <source>What the night costs {seat}</source>
        <translation>{seat}の今夜の負担</translation>
    </message>
    <message>
        <source>Where a hero goes</source>
        <translation>ヒーローの行き先</translation>
    </message>
    <message>
        <source>Wilson Frye</source>
        <translation>ウィルソン・フライ</translation>
    </message>
    <message numerus="yes">
        <source>With anyone inside, it eats %n (supply|supplies) a night.</source>
        <translation>
            <numerusform>1人でもいれば、毎晩、食料%nが必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>オオカミ</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木材</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>作業場</translation>
    </message>
    <message>
        <source>You have nothing to resist with.</source>
        <translation>抵抗する手段がありません。</translation>
    </message>
    <message>
        <source>You keep your defences for later.</source>
        <translation>守りの手段をあとに取っておけます。</translation>
    </message>
    <message numerus="yes">
        <source>You lose %n survivor(s). Choose where from.</source>
        <translation>
            <numerusform>生存者を%n人失います。どこから減らすか選んでください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n survivor(s). Click where from.</source>
        <translation>
            <numerusform>生存者を%n人失います。どこから減らすかクリックしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>You may break an item up in the {room}.</source>
        <translation>{room}で器材を分解できます。</translation>
    </message>
    <message>
        <source>You meet a survivor. Choose the airlock or a built room to take them in.</source>
        <translation>生存者に出会いました。迎えるなら、エアロックか建造済みの部屋を選んでください。</translation>
    </message>
    <message>
        <source>You pick the tribute from one rival.</source>
        <translation>相手1人から奪う資源を自分で選ぶ。</translation>
    </message>
    <message>
        <source>You pick what {seat} gives up.</source>
        <translation>{seat}から奪うものを自分で選べます。</translation>
    </message>
    <message>
        <source>You start with {goods} and a broken {item}.</source>
        <translation>{goods}と、壊れた{item}を持って始められます。</translation>
    </message>
    <message>
        <source>You will have enough to repair the {item}.</source>
        <translation>{item}の修理に必要な分がそろいます。</translation>
    </message>
    <message>
        <source>You will have enough to solve {event}, for {n} SP.</source>
        <translation>{event}の解決（{n} SP）に必要な分がそろいます。</translation>
    </message>
    <message>
        <source>Your two leaders</source>
        <translation>リーダー候補</translation>
    </message>
    <message>
        <source>building</source>
        <translation>建造</translation>
    </message>
    <message>
        <source>built {rooms}</source>
        <translation>{rooms}を建造</translation>
    </message>
    <message>
        <source>feeding</source>
        <translation>配給</translation>
    </message>
    <message>
        <source>filled {rooms}</source>
        <translation>{rooms}が満員</translation>
    </message>
    <message>
        <source>less radiation</source>
        <translation>放射能の低下</translation>
    </message>
    <message numerus="yes">
        <source>lost %n survivor(s)</source>
        <translation>
            <numerusform>生存者%n人が犠牲</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>pressure on {seat}</source>
        <translation>{seat}に圧力</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>修理</translation>
    </message>
    <message>
        <source>repaired {items}</source>
        <translation>{items}を修理</translation>
    </message>
    <message>
        <source>solved {events}</source>
        <translation>{events}を解決</translation>
    </message>
    <message numerus="yes">
        <source>took in %n survivor(s)</source>
        <translation>
            <numerusform>生存者%n人が加入</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}</source>
        <translation>{card}</translation>
    </message>
    <message>
        <source>{category}: {n} SP</source>
        <translation>{category}：{n} SP</translation>
    </message>
    <message>
        <source>{event} is over. We will all sleep better, {seat}.</source>
        <translation>{event}も終わりか。{seat}のおかげで、よく眠れそうだ。</translation>
    </message>
    <message>
        <source>{event} {n}</source>
        <translation>{event} {n}</translation>
    </message>
    <message>
        <source>{first} {rest}</source>
        <translation>{first}{rest}</translation>
    </message>
    <message>
        <source>{first}; {then}</source>
        <translation>{first}／{then}</translation>
    </message>
    <message>
        <source>{housed} in rooms + {waiting} in the airlock</source>
        <translation>部屋に{housed}人＋エアロックに{waiting}人</translation>
    </message>
    <message>
        <source>{item} + {other}</source>
        <translation>{item}＋{other}</translation>
    </message>
    <message>
        <source>{move} · you have no microchip for the filter</source>
        <translation>{move}・除染装置を動かすマイクロチップがありません</translation>
    </message>
    <message>
        <source>{note}.</source>
        <translation>{note}。</translation>
    </message>
    <message>
        <source>{paid} of {due}</source>
        <translation>{paid}／{due}</translation>
    </message>
    <message>
        <source>{price}</source>
        <translation>{price}</translation>
    </message>
    <message numerus="yes">
        <source>{reason}: choose %n (supply|supplies) to lose.</source>
        <translation>
            <numerusform>{reason}の被害：失う食料を%nつ選んでください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{reason}: choose %n resource(s) to lose.</source>
        <translation>
            <numerusform>{reason}の被害：失う資源を%nつ選んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} at {place}: {haul}</source>
        <translation>{seat}（{place}）：{haul}</translation>
    </message>
    <message>
        <source>{seat} began to fill the {room}</source>
        <translation>{seat}が{room}に生存者を配置した</translation>
    </message>
    <message>
        <source>{seat} ends the night on {n} SP</source>
        <translation>{seat}は{n} SPで夜を終えた</translation>
    </message>
    <message>
        <source>{seat} {deeds}</source>
        <translation>{seat}の夜：{deeds}</translation>
    </message>
    <message>
        <source>{step} · {payment}</source>
        <translation>{step}・{payment}</translation>
    </message>
    <message>
        <source>Click resources to take them, or the prey to hunt it.</source>
        <translation>収集する資源か、狩る獲物をクリックしてください。</translation>
    </message>
    <message>
        <source>A search costs one action, and {good} of the {n} unseen tiles give something.</source>
        <translation>探索は1アクションで、まだ見ていないタイル{n}枚のうち{good}枚が当たりです。</translation>
    </message>
    <message numerus="yes">
        <source>After feeding, it leaves enough to recruit %n more tonight.</source>
        <translation>
            <numerusform>今夜は配給のあと、%n人多く勧誘できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click resources to take them.</source>
        <translation>収集する資源をクリックしてください。</translation>
    </message>
    <message>
        <source>Hero {n} starts within reach of: {places}.</source>
        <translation>ヒーロー{n}が最初の移動で{places}へ行けます。</translation>
    </message>
    <message>
        <source>In the airlock, the survivor blocks radiation tonight.</source>
        <translation>エアロックに入れた生存者が、今夜の放射能を防ぎます。</translation>
    </message>
    <message>
        <source>It brings the microchip that you need for water at the Dam.</source>
        <translation>ダムで水を取るのに必要なマイクロチップが手に入ります。</translation>
    </message>
    <message>
        <source>It brings {goods}, for feeding and recruiting.</source>
        <translation>配給や勧誘に使える{goods}が手に入ります。</translation>
    </message>
    <message>
        <source>It brings {goods}, for rooms and repairs.</source>
        <translation>部屋や修理に使える{goods}が手に入ります。</translation>
    </message>
    <message>
        <source>It brings {goods}, towards repairing the {item}.</source>
        <translation>{goods}が手に入り、{item}の修理に近づきます。</translation>
    </message>
    <message>
        <source>It brings {goods}, towards solving {event}.</source>
        <translation>{goods}が手に入り、{event}の解決に近づきます。</translation>
    </message>
    <message numerus="yes">
        <source>It builds the {room} for only %n material(s).</source>
        <translation>
            <numerusform>資材%n個だけで{room}を建造できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs no action, and shows what a search of {city} would bring.</source>
        <translation>アクションを使わずに、{city}の探索で何が出るかわかります。</translation>
    </message>
    <message>
        <source>It fills the {room}.</source>
        <translation>{room}が満員になります。</translation>
    </message>
    <message>
        <source>It fills the {room}: {effect}</source>
        <translation>{room}が満員になり、この効果を使えます：{effect}</translation>
    </message>
    <message>
        <source>It keeps a microchip to start the filter at the Dam.</source>
        <translation>ダムで水を取るためのマイクロチップを残せます。</translation>
    </message>
    <message numerus="yes">
        <source>It keeps the supplies to feed %n more tonight.</source>
        <translation>
            <numerusform>今夜の配給に必要な食料を、%n人分多く残せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps the {item}.</source>
        <translation>{item}を手元に残せます。</translation>
    </message>
    <message>
        <source>It keeps the {room} full.</source>
        <translation>{room}を満員のままにできます。</translation>
    </message>
    <message>
        <source>It keeps what you need to repair the {item}.</source>
        <translation>{item}の修理に必要な分を残せます。</translation>
    </message>
    <message>
        <source>It keeps what you need to solve {event}, for {n} SP.</source>
        <translation>{event}の解決（{n} SP）に必要な分を残せます。</translation>
    </message>
    <message>
        <source>It keeps your hero {n} for a later turn, when it can press weaker rivals.</source>
        <translation>ヒーロー{n}をあとの手番に残し、弱い相手に圧力をかける機会を待てます。</translation>
    </message>
    <message numerus="yes">
        <source>It leaves enough in the airlock to block %n more radiation.</source>
        <translation>
            <numerusform>エアロックに人が残り、放射能を%n多く防げます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves the {room} empty, which saves %n (supply|supplies) a night.</source>
        <translation>
            <numerusform>{room}を空けておけば、毎晩の食料が%n個少なくて済みます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves your hero where no stronger rival is near enough to press it.</source>
        <translation>近くに強い相手がいないため、ヒーローが圧力を受けにくい場所です。</translation>
    </message>
    <message numerus="yes">
        <source>It makes space in the airlock for %n more recruit(s) tomorrow.</source>
        <translation>
            <numerusform>エアロックが空き、明日は%n人多く勧誘できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It pays with what would spoil tonight anyway.</source>
        <translation>どのみち今夜捨てる分で支払えます。</translation>
    </message>
    <message numerus="yes">
        <source>It puts %n more action(s) to use.</source>
        <translation>
            <numerusform>アクションを%n回多く活かせます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It recruits %n survivor(s) with supplies that would spoil.</source>
        <translation>
            <numerusform>捨てるはずの食料で、生存者を%n人勧誘できます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It recruits %n survivor(s), for points and to fill rooms.</source>
        <translation>
            <numerusform>生存者を%n人勧誘できます。得点になり、部屋も埋められます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It saves {goods} for tomorrow night.</source>
        <translation>{goods}を明日の夜に残せます。</translation>
    </message>
    <message>
        <source>It saves {goods}, for feeding and recruiting.</source>
        <translation>配給や勧誘に使える{goods}を残せます。</translation>
    </message>
    <message>
        <source>It saves {goods}, for hunts and events.</source>
        <translation>狩りやイベントに使える{goods}を残せます。</translation>
    </message>
    <message>
        <source>It saves {goods}, for rooms and repairs.</source>
        <translation>部屋や修理に使える{goods}を残せます。</translation>
    </message>
    <message>
        <source>It scores {n} SP for solving {event}.</source>
        <translation>{event}を解決して{n} SPを得られます。</translation>
    </message>
    <message>
        <source>It scores {n} SP for {event} before {seat} can.</source>
        <translation>{seat}より先に、{event}で{n} SPを得られます。</translation>
    </message>
    <message>
        <source>It takes the {item}. Once repaired: {effect}</source>
        <translation>{item}が手に入ります。修理後の効果：{effect}</translation>
    </message>
    <message>
        <source>It turns the {item} into {goods}.</source>
        <translation>{item}を{goods}に換えられます。</translation>
    </message>
    <message numerus="yes">
        <source>Lose %n survivor(s) from the {place}</source>
        <translation>
            <numerusform>{place}の生存者を%n人失う</numerusform>
        </translation>
    </message>
    <message>
        <source>No pressure</source>
        <translation>圧力なし</translation>
    </message>
    <message>
        <source>No radiation gets in</source>
        <translation>放射能は防げます</translation>
    </message>
    <message>
        <source>Nothing to hand over</source>
        <translation>何も渡さない</translation>
    </message>
    <message>
        <source>Number of full rooms</source>
        <translation>満員の部屋の数</translation>
    </message>
    <message>
        <source>Of those, from the airlock</source>
        <translation>そのうちエアロックから</translation>
    </message>
    <message>
        <source>Of what you could hand over, {goods} is the easiest to spare.</source>
        <translation>渡せるもののうち、{goods}がいちばん手放しやすいものです。</translation>
    </message>
    <message>
        <source>Once repaired, the {item} completes a symbol with your {other}.</source>
        <translation>{item}を修理すると、{other}と組になってシンボルが完成します。</translation>
    </message>
    <message>
        <source>One move of any length.</source>
        <translation>1回、好きな距離を移動できる。</translation>
    </message>
    <message>
        <source>One slot higher on the ship.</source>
        <translation>貨物船で1つ上の枠も使える。</translation>
    </message>
    <message>
        <source>Only a stronger hero puts pressure on, and only as it arrives.</source>
        <translation>圧力をかけるのは、より強いヒーローが到着したときだけです。</translation>
    </message>
    <message>
        <source>Pay the materials on the card.</source>
        <translation>カードにある資材を支払う。</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>圧力</translation>
    </message>
    <message>
        <source>Pressure: {points}. Ammo to resist it all: {ammo}.</source>
        <translation>圧力は{points}。すべて防ぐには弾薬{ammo}が必要です。</translation>
    </message>
    <message>
        <source>Prey endurance +{n}</source>
        <translation>獲物の耐久力+{n}</translation>
    </message>
    <message>
        <source>Prey of endurance {n}.</source>
        <translation>耐久力{n}の獲物。</translation>
    </message>
    <message numerus="yes">
        <source>Put %n survivor(s) in the {place}</source>
        <translation>
            <numerusform>生存者%n人を{place}に置く</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recruit %n survivor(s) for {goods}</source>
        <translation>
            <numerusform>{goods}で生存者を%n人勧誘する</numerusform>
        </translation>
    </message>
    <message>
        <source>Repairing the {item} scores 1 SP.</source>
        <translation>{item}を修理すると1 SPになります。</translation>
    </message>
    <message>
        <source>Resist with {goods}</source>
        <translation>{goods}で抵抗する</translation>
    </message>
    <message>
        <source>The Dam needs no chip.</source>
        <translation>ダムでチップが不要。</translation>
    </message>
    <message>
        <source>The Fair loses microchips.</source>
        <translation>遊園地のマイクロチップが減る。</translation>
    </message>
    <message>
        <source>The Forest loses wood.</source>
        <translation>森の木材が減る。</translation>
    </message>
    <message>
        <source>The Forest, Mine and Fair each lose materials.</source>
        <translation>森・鉱山・遊園地の資材がそれぞれ減る。</translation>
    </message>
    <message>
        <source>The Mine loses metal.</source>
        <translation>鉱山の金属が減る。</translation>
    </message>
    <message>
        <source>The airlock gets {water} of {thirst} water, and the rooms {eaten} of {upkeep} supplies.</source>
        <translation>エアロックに水{water}（必要{thirst}）、部屋に食料{eaten}（必要{upkeep}）を支払います。</translation>
    </message>
    <message>
        <source>The airlock holds only {n}.</source>
        <translation>エアロックには{n}人までしか入れません。</translation>
    </message>
    <message>
        <source>The arriving hero</source>
        <translation>到着したヒーロー</translation>
    </message>
    <message numerus="yes">
        <source>The gauge is at its end: lose %n more survivor(s).</source>
        <translation>
            <numerusform>ゲージが上限を超えたため、さらに生存者を%n人失います。</numerusform>
        </translation>
    </message>
    <message>
        <source>The hero&apos;s actions</source>
        <translation>ヒーローのアクション数</translation>
    </message>
    <message>
        <source>The oldest goes first. We take that to mean the oldest leader: tap that player.</source>
        <translation>最年長から始めます。ここではリーダーの年齢と解釈しています。そのプレイヤーをタップしてください。</translation>
    </message>
    <message>
        <source>The prey&apos;s endurance</source>
        <translation>獲物の耐久力</translation>
    </message>
    <message>
        <source>The rival picks supplies or materials, never ammo, and gives only what they have.</source>
        <translation>渡す側が食料か資材から選びます。弾薬は渡せません。足りなければ、ある分だけ渡します。</translation>
    </message>
    <message>
        <source>The rival standing there</source>
        <translation>そこにいる行動済みの相手</translation>
    </message>
    <message>
        <source>The ship brings a survivor as well as cans.</source>
        <translation>貨物船では、缶詰に加えて生存者も手に入ります。</translation>
    </message>
    <message>
        <source>The ship takes one hero of each strength a day. The first to arrive is first player from tonight.</source>
        <translation>貨物船に入れるのは、1日に同じ体力のヒーロー1人まで。一番乗りは今夜からスタートプレイヤーです。</translation>
    </message>
    <message>
        <source>The survivor goes into the airlock or a built room as you arrive.</source>
        <translation>到着したときに、生存者をエアロックか建造済みの部屋に置きます。</translation>
    </message>
    <message>
        <source>The {item} is worth 1 SP if you can repair it tonight.</source>
        <translation>{item}は、今夜修理できれば1 SPになります。</translation>
    </message>
    <message>
        <source>The {item} scores 1 SP, and from now on: {effect}</source>
        <translation>{item}が1 SPになり、以後この効果を使えます：{effect}</translation>
    </message>
    <message>
        <source>The {item} scores 2 SP, since it completes a symbol with your {other}.</source>
        <translation>{item}が{other}と組になってシンボルが完成し、2 SPになります。</translation>
    </message>
    <message numerus="yes">
        <source>The {room} will need only %n more survivor(s) to work.</source>
        <translation>
            <numerusform>{room}は、あと生存者%n人で効果を使えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The {room}, for upkeep {upkeep}: {effect}</source>
        <translation>{room}（維持費{upkeep}）：{effect}</translation>
    </message>
    <message>
        <source>These are the totals on day {day}.</source>
        <translation>{day}日目の時点の合計です。</translation>
    </message>
    <message>
        <source>These strike daily, in order. Tap whoever solves one.</source>
        <translation>毎日この順に発生します。解決したプレイヤーをタップしてください。</translation>
    </message>
    <message>
        <source>This shelter has not been kept so far.</source>
        <translation>このシェルターはまだ記録されていません。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日のまとめ</translation>
    </message>
    <message>
        <source>Tomorrow your hero {n} will be in reach of the ship.</source>
        <translation>明日はヒーロー{n}が貨物船へ行けます。</translation>
    </message>
    <message>
        <source>Top each location up to the number printed on it, never beyond. Prey is not refilled.</source>
        <translation>各ロケーションを、書かれた数まで補充します。超えてはいけません。獲物は補充しません。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Turn up today&apos;s event. It strikes, and so does every unsolved one, oldest first.</source>
        <translation>今日のイベントをめくり、未解決のものと合わせて古い順にすべて適用します。</translation>
    </message>
    <message>
        <source>Unsolved events</source>
        <translation>未解決のイベント</translation>
    </message>
    <message>
        <source>Upkeep of the rooms with anyone inside</source>
        <translation>1人でもいる部屋の維持費の合計</translation>
    </message>
    <message>
        <source>Water, with any from rooms</source>
        <translation>水（部屋の効果も含む）</translation>
    </message>
    <message>
        <source>What SP does the gauge show at each level, from {best} to {worst}?</source>
        <translation>ゲージのレベル{best}から{worst}まで、それぞれのSPはいくつですか？</translation>
    </message>
    <message>
        <source>What is the gauge&apos;s best level? Type 0 if that is the start, or −2 if it is two spaces past it.</source>
        <translation>ゲージの最も良いレベルはいくつですか？開始位置なら0、その2マス先なら−2と入力してください。</translation>
    </message>
    <message>
        <source>What is the row of meat on a prey tile of endurance {n}, from the left?</source>
        <translation>耐久力{n}の獲物タイルに並ぶ肉の数を、左から順に入力してください。</translation>
    </message>
    <message>
        <source>Which day is it?</source>
        <translation>何日目ですか？</translation>
    </message>
    <message>
        <source>Which room was built for free? Go by its effect if that is here, or else its figures.</source>
        <translation>無料で建造した部屋はどれですか？効果がここにあれば効果で、なければ数値で選んでください。</translation>
    </message>
    <message>
        <source>Whoever reached the ship first today is now first player.</source>
        <translation>今日最初に貨物船へ着いた人が、スタートプレイヤーになります。</translation>
    </message>
    <message>
        <source>Whose shelter?</source>
        <translation>誰のシェルターですか？</translation>
    </message>
    <message numerus="yes">
        <source>With %n full room(s), your rooms score {points} SP more.</source>
        <translation>
            <numerusform>満員の部屋が%n室になり、部屋の得点が{points} SP増えます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n player(s): {effect}.</source>
        <translation>
            <numerusform>%n人プレイ：{effect}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth {n} SP.</source>
        <translation>解決すると{n} SP。</translation>
    </message>
    <message>
        <source>You become first player, with the first chance at tonight&apos;s events.</source>
        <translation>スタートプレイヤーになり、今夜のイベントに最初に挑めます。</translation>
    </message>
    <message numerus="yes">
        <source>You can draw up to %n search tile(s) there.</source>
        <translation>
            <numerusform>そこでは探索タイルを%n枚まで引けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can take {goods} there.</source>
        <translation>そこでは{goods}を取れます。</translation>
    </message>
    <message>
        <source>You have seen the next tile: {tile}.</source>
        <translation>次のタイルは{tile}だとわかっています。</translation>
    </message>
    <message>
        <source>You have the materials to repair the {item} tonight, for 1 SP.</source>
        <translation>今夜{item}を修理する資材があり、1 SPになります。</translation>
    </message>
    <message>
        <source>You must pay if you can. Each missing supply costs a survivor, from anywhere.</source>
        <translation>払えるなら必ず払います。足りない食料1につき、好きな場所の生存者を1人失います。</translation>
    </message>
    <message numerus="yes">
        <source>You will have the materials for %n more room(s).</source>
        <translation>
            <numerusform>部屋をさらに%n室建てられる資材がそろいます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next {prey} will yield more meat for this kill.</source>
        <translation>ここで狩れば、次の{prey}から取れる肉が増えます。</translation>
    </message>
    <message>
        <source>Your {card} adds {goods} for no action.</source>
        <translation>{card}の効果で、アクションを使わずに{goods}を追加で取れます。</translation>
    </message>
    <message>
        <source>Your {card} draws more tiles for the same action.</source>
        <translation>{card}の効果で、同じアクションでより多くのタイルを引けます。</translation>
    </message>
    <message>
        <source>Your {card} finds a survivor there.</source>
        <translation>{card}の効果で、そこで生存者が見つかります。</translation>
    </message>
    <message>
        <source>Your {card} gives {goods} there.</source>
        <translation>{card}の効果で、そこで{goods}が手に入ります。</translation>
    </message>
    <message>
        <source>Your {card} takes part of the price off.</source>
        <translation>{card}の効果で、支払いが減ります。</translation>
    </message>
    <message>
        <source>ammo</source>
        <translation>弾薬</translation>
    </message>
    <message>
        <source>materials</source>
        <translation>資材</translation>
    </message>
    <message>
        <source>supplies</source>
        <translation>食料</translation>
    </message>
    <message>
        <source>{effect} How many SP is the card worth?</source>
        <translation>「{effect}」のカードは何SPですか？</translation>
    </message>
    <message>
        <source>{effect} Survivors to fill it: {crew}. Upkeep: {upkeep}.</source>
        <translation>{effect}定員は生存者{crew}人、維持費は{upkeep}。</translation>
    </message>
    <message numerus="yes">
        <source>{effect} What is the card&apos;s figure with %n player(s)?</source>
        <translation>
            <numerusform>「{effect}」のカードには、%n人プレイ用にいくつと書かれていますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>{event} · {text}</source>
        <translation>{event}・{text}</translation>
    </message>
    <message>
        <source>{move} · pressure: {victims}</source>
        <translation>{move}・圧力：{victims}</translation>
    </message>
    <message>
        <source>{number}. {step}: {gist}</source>
        <translation>{number}. {step}：{gist}</translation>
    </message>
    <message>
        <source>{n} SP</source>
        <translation>{n} SP</translation>
    </message>
    <message>
        <source>{n} left here today.</source>
        <translation>今日の残りは{n}個です。</translation>
    </message>
    <message>
        <source>{n} on {seat}</source>
        <translation>{seat}に{n}</translation>
    </message>
    <message>
        <source>{n} water</source>
        <translation>水{n}</translation>
    </message>
    <message>
        <source>{n}, less 1 for each survivor in the airlock.</source>
        <translation>{n}から、エアロックの生存者の数を引く。</translation>
    </message>
    <message>
        <source>{places}: -{n} each</source>
        <translation>{places}で各-{n}</translation>
    </message>
    <message>
        <source>{place}: -{goods}</source>
        <translation>{place}で{goods}減少</translation>
    </message>
    <message numerus="yes">
        <source>{place}: what does the board fill it to with %n player(s)?</source>
        <translation>
            <numerusform>{place}：%n人プレイでの補充上限はいくつですか？</numerusform>
        </translation>
    </message>
    <message>
        <source>{room} II</source>
        <translation>{room} II</translation>
    </message>
    <message>
        <source>{seat} broke the {item} up for materials</source>
        <translation>{seat}が{item}を分解して資材にした</translation>
    </message>
    <message>
        <source>{seat} built the {room}</source>
        <translation>{seat}が{room}を建造した</translation>
    </message>
    <message>
        <source>{seat} drew a broken {item}</source>
        <translation>{seat}が壊れた{item}を引いた</translation>
    </message>
    <message>
        <source>{seat} filled the {room}</source>
        <translation>{seat}の{room}が満員になった</translation>
    </message>
    <message>
        <source>{seat} gave up {goods} to {seat2}</source>
        <translation>{seat}が{seat2}に{goods}を渡した</translation>
    </message>
    <message>
        <source>{seat} has no space for a survivor</source>
        <translation>{seat}は空きがなく、生存者を迎えられなかった</translation>
    </message>
    <message>
        <source>{seat} has the oldest leader and goes first</source>
        <translation>スタートプレイヤーは、リーダーが最年長の{seat}</translation>
    </message>
    <message>
        <source>{seat} hunted a {prey} for {meat} meat</source>
        <translation>{seat}が{prey}を狩り、肉{meat}を得た</translation>
    </message>
    <message>
        <source>{seat} is first player from tonight</source>
        <translation>今夜から{seat}がスタートプレイヤー</translation>
    </message>
    <message>
        <source>{seat} is led by {leader}</source>
        <translation>{seat}のリーダーは{leader}</translation>
    </message>
    <message>
        <source>{seat} kept {rooms}</source>
        <translation>{seat}が{rooms}を残した</translation>
    </message>
    <message>
        <source>{seat} looked through the search tiles of {city}</source>
        <translation>{seat}が{city}の探索タイルを見た</translation>
    </message>
    <message>
        <source>{seat} looked through {city}: {tiles}</source>
        <translation>{seat}が{city}の山を見た：{tiles}</translation>
    </message>
    <message>
        <source>{seat} lost a survivor: {place}</source>
        <translation>{seat}が生存者を失った（{place}）</translation>
    </message>
    <message>
        <source>{seat} paid {goods} ({reason})</source>
        <translation>{seat}が{reason}に{goods}を使った</translation>
    </message>
    <message>
        <source>{seat} placed four heroes</source>
        <translation>{seat}がヒーロー4人を配置した</translation>
    </message>
    <message>
        <source>{seat} put {points} pressure on {seat2}</source>
        <translation>{seat}が{seat2}に圧力{points}をかけた</translation>
    </message>
    <message>
        <source>{seat} puts {n} pressure on you and picks the tribute.</source>
        <translation>{seat}から圧力{n}を受けています。渡す資源は相手が選びます。</translation>
    </message>
    <message>
        <source>{seat} puts {n} pressure on you. Choose what to give up.</source>
        <translation>{seat}から圧力{n}を受けています。渡す資源を選んでください。</translation>
    </message>
    <message>
        <source>{seat} puts {n} pressure on you. Click what to give up.</source>
        <translation>{seat}から圧力{n}を受けています。渡す資源をクリックしてください。</translation>
    </message>
    <message numerus="yes">
        <source>{seat} recruited %n survivor(s) for {goods}</source>
        <translation>
            <numerusform>{seat}が{goods}で生存者を%n人勧誘した</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} repaired the {item}</source>
        <translation>{seat}が{item}を修理した</translation>
    </message>
    <message>
        <source>{seat} resisted with 1 ammo</source>
        <translation>{seat}が弾薬1で抵抗した</translation>
    </message>
    <message>
        <source>{seat} salvaged a broken {item}</source>
        <translation>{seat}が壊れた{item}を手に入れた</translation>
    </message>
    <message>
        <source>{seat} searched and found: {tile}</source>
        <translation>{seat}の探索：{tile}</translation>
    </message>
    <message>
        <source>{seat} solved {event} for {n} SP</source>
        <translation>{seat}が{event}を解決した（{n} SP）</translation>
    </message>
    <message>
        <source>{seat} spent a microchip to start the filter</source>
        <translation>{seat}がマイクロチップで除染装置を動かした</translation>
    </message>
    <message>
        <source>{seat} threw out {goods}</source>
        <translation>{seat}が{goods}を捨てた</translation>
    </message>
    <message>
        <source>{seat} took in a survivor: {place}</source>
        <translation>{seat}が生存者を迎えた（{place}）</translation>
    </message>
    <message>
        <source>{seat} took the seaweed</source>
        <translation>{seat}が抗放射線海草を取った</translation>
    </message>
    <message>
        <source>{seat} took {goods}</source>
        <translation>{seat}が{goods}を取った</translation>
    </message>
    <message>
        <source>{seat} used the {card}</source>
        <translation>{seat}が{card}を使った</translation>
    </message>
    <message>
        <source>{seat} would get {n} meat.</source>
        <translation>{seat}が仕留めると肉{n}です。</translation>
    </message>
    <message>
        <source>{seat}&apos;s hero {n}</source>
        <translation>{seat}のヒーロー{n}</translation>
    </message>
    <message>
        <source>{seat}&apos;s hero {n} had nowhere to go</source>
        <translation>{seat}のヒーロー{n}は移動できなかった</translation>
    </message>
    <message>
        <source>{seat}&apos;s hero {n} went to {place}</source>
        <translation>{seat}のヒーロー{n}が{place}へ移動した</translation>
    </message>
    <message>
        <source>{seat}&apos;s radiation fell to {level}</source>
        <translation>{seat}の放射能が{level}に下がった</translation>
    </message>
    <message>
        <source>{seat}&apos;s radiation rose to {level}</source>
        <translation>{seat}の放射能が{level}に上がった</translation>
    </message>
    <message>
        <source>{seat}&apos;s shelter</source>
        <translation>{seat}のシェルター</translation>
    </message>
    <message>
        <source>{seat}&apos;s shelter at the start</source>
        <translation>開始時の{seat}のシェルター</translation>
    </message>
    <message>
        <source>{seat}&apos;s {card} gave {goods}</source>
        <translation>{seat}が{card}で{goods}を得た</translation>
    </message>
    <message>
        <source>{seat}: {due}</source>
        <translation>{seat}：{due}</translation>
    </message>
    <message>
        <source>{seat}: {meal}. {gauge}.</source>
        <translation>{seat}：{meal}。{gauge}。</translation>
    </message>
    <message numerus="yes">
        <source>{solve}, less %n (supply|supplies)</source>
        <translation>
            <numerusform>{solve}（食料%nを割引）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{solve}, less %n ammo</source>
        <translation>
            <numerusform>{solve}（弾薬%nを割引）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{solve}, less %n material(s)</source>
        <translation>
            <numerusform>{solve}（資材%nを割引）</numerusform>
        </translation>
    </message>
    <message>
        <source>The {prey} is too strong: it takes {need} in actions and ammo, and you have {actions} and {ammo}.</source>
        <translation>{prey}を狩るには、アクションと弾薬が合わせて{need}必要です（残りは{actions}、{ammo}）。</translation>
    </message>
    <message>
        <source>One empty crate gives 1 wood and 1 metal.</source>
        <translation>空箱1枚から、木材1と金属1を得る。</translation>
    </message>
    <message>
        <source>You cannot pay for it. Solving it takes {goods}.</source>
        <translation>資源が足りません。解決には{goods}が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>As things stand, it means %n fewer death(s) tonight.</source>
        <translation>
            <numerusform>この手なら、今夜の犠牲者を%n人減らせます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter needs a microchip, and you have none.</source>
        <translation>除染装置を動かすマイクロチップがありません。</translation>
    </message>
    <message>
        <source>Drag an item onto it to break the item up.</source>
        <translation>分解する器材を、この部屋へドラッグしてください。</translation>
    </message>
    <message>
        <source>Only supplies recruit survivors.</source>
        <translation>生存者の勧誘に使えるのは食料だけです。</translation>
    </message>
    <message>
        <source>That slot is for a hero of strength {n}.</source>
        <translation>その枠に入れるのは、体力{n}のヒーローです。</translation>
    </message>
    <message>
        <source>Choose your rooms first, and then a leader.</source>
        <translation>リーダーは、部屋を決めたあとに選びます。</translation>
    </message>
    <message>
        <source>Take from {seat}&apos;s stores.</source>
        <translation>{seat}の備蓄から選んでください。</translation>
    </message>
    <message>
        <source>Search without the {rooms} · 1 action</source>
        <translation>{rooms}を使わずに探索・1アクション</translation>
    </message>
    <message>
        <source>There is none of that left.</source>
        <translation>その資源は残っていません。</translation>
    </message>
    <message>
        <source>Rooms are built and filled at night, after recruiting.</source>
        <translation>部屋の建造と生存者の配置は、夜の勧誘のあとに行います。</translation>
    </message>
    <message>
        <source>Draw with the {room}</source>
        <translation>{room}で器材を引く</translation>
    </message>
    <message>
        <source>That shelter is not yours.</source>
        <translation>それは自分のシェルターではありません。</translation>
    </message>
    <message>
        <source>Choose from: {goods}.</source>
        <translation>{goods}の中から選んでください。</translation>
    </message>
    <message>
        <source>To break an item up, drag it onto the {room}.</source>
        <translation>器材を分解するなら、{room}へドラッグしてください。</translation>
    </message>
    <message>
        <source>{seat} left a survivor behind</source>
        <translation>{seat}は生存者を迎えなかった</translation>
    </message>
    <message>
        <source>Nobody is in there.</source>
        <translation>そこには誰もいません。</translation>
    </message>
    <message numerus="yes">
        <source>You have only %n action(s) left, and each takes one.</source>
        <translation>
            <numerusform>1つ取るごとに1アクション必要ですが、残りは%nアクションです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{reason}: click %n resource(s) to lose.</source>
        <translation>
            <numerusform>{reason}の被害：失う資源を%nつ選んでください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Building takes %n material(s), and you have {held}.</source>
        <translation>
            <numerusform>建造には資材が%n個必要です（手持ちは{held}個）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw first, and the {room} can break up what comes.</source>
        <translation>先に引けば、引いた器材も{room}で分解できます。</translation>
    </message>
    <message>
        <source>First drag a hero there. It acts where it arrives.</source>
        <translation>まずヒーローをそこへドラッグしてください。アクションは移動した先で行います。</translation>
    </message>
    <message>
        <source>There is nothing to spend it on just now.</source>
        <translation>いまは、その資源の使い道がありません。</translation>
    </message>
    <message>
        <source>It costs nothing, and you see what there is to repair before you spend materials.</source>
        <translation>コストはかからず、修理できる器材を見てから資材の使い道を決められます。</translation>
    </message>
    <message>
        <source>Nobody is left in the airlock to move in.</source>
        <translation>エアロックに、移せる生存者がいません。</translation>
    </message>
    <message>
        <source>{seat} lost {goods} ({reason})</source>
        <translation>{seat}が{reason}の被害で{goods}を失った</translation>
    </message>
    <message>
        <source>The airlock is full.</source>
        <translation>エアロックは満員です。</translation>
    </message>
    <message>
        <source>One search draws 2 more tiles.</source>
        <translation>探索1回で引くタイルが2枚増える。</translation>
    </message>
    <message>
        <source>A survivor who cannot be fed may cost you more than one.</source>
        <translation>配給が足りなくなると、増えた以上の生存者を失うことがあります。</translation>
    </message>
    <message>
        <source>Lose {goods}</source>
        <translation>{goods}を失う</translation>
    </message>
    <message>
        <source>Equipment is repaired at night, after the rooms.</source>
        <translation>器材を修理できるのは、夜の部屋のステップのあとです。</translation>
    </message>
    <message>
        <source>Choose a hero that is under your pressure and has something to give.</source>
        <translation>圧力をかけている相手のうち、渡せる資源がある人のヒーローを選んでください。</translation>
    </message>
    <message>
        <source>Leave the survivor behind</source>
        <translation>生存者を迎えない</translation>
    </message>
    <message>
        <source>That slot has been taken today.</source>
        <translation>その枠は、今日はもう埋まっています。</translation>
    </message>
    <message>
        <source>A hero hunts only once a visit.</source>
        <translation>ヒーローが狩りをできるのは、訪れるたびに1回だけです。</translation>
    </message>
    <message>
        <source>You cannot pay for it. Repairing it takes {goods}.</source>
        <translation>資材が足りません。修理には{goods}が必要です。</translation>
    </message>
    <message>
        <source>Heroes go out only by day.</source>
        <translation>ヒーローが行動できるのは日中だけです。</translation>
    </message>
    <message>
        <source>Survivors enter the airlock when they are recruited, or met by day.</source>
        <translation>エアロックには、勧誘した生存者や日中に出会った生存者が入ります。</translation>
    </message>
    <message>
        <source>Your leader&apos;s heroes start at: {places}.</source>
        <translation>このリーダーでヒーローを置けるのは、{places}です。</translation>
    </message>
    <message>
        <source>It needs no click now. It works, or is offered, when its moment comes.</source>
        <translation>いまは操作不要です。使える場面になると、自動で発動するか選択肢に出ます。</translation>
    </message>
    <message>
        <source>You meet a survivor. Click the airlock or a built room to take them in.</source>
        <translation>生存者に出会いました。迎えるなら、エアロックか建造済みの部屋をクリックしてください。</translation>
    </message>
    <message>
        <source>That event has been solved.</source>
        <translation>そのイベントは解決済みです。</translation>
    </message>
    <message>
        <source>This hero acts only where it is: {place}.</source>
        <translation>このヒーローがアクションできるのは、いまいる{place}だけです。</translation>
    </message>
    <message>
        <source>You have the {item} already, and cannot own two.</source>
        <translation>{item}はすでに持っています。同じものは2つ持てません。</translation>
    </message>
    <message>
        <source>solving {event}</source>
        <translation>{event}の解決</translation>
    </message>
    <message>
        <source>{seat} picks the tribute this time.</source>
        <translation>今回は、渡す資源を{seat}が選びます。</translation>
    </message>
    <message>
        <source>Today&apos;s seaweed has been taken.</source>
        <translation>今日の抗放射線海草は、もう取られています。</translation>
    </message>
    <message>
        <source>You have kept all the rooms that you may.</source>
        <translation>残す部屋は、もう選び終えています。</translation>
    </message>
    <message>
        <source>Nothing is left to search here today.</source>
        <translation>今日はもう、ここで探索できるものがありません。</translation>
    </message>
    <message>
        <source>Ammo is never taken.</source>
        <translation>弾薬は奪えません。</translation>
    </message>
    <message>
        <source>Finish the present choice first.</source>
        <translation>先に、いまの選択を済ませてください。</translation>
    </message>
    <message>
        <source>That room is built already.</source>
        <translation>その部屋は建造済みです。</translation>
    </message>
    <message>
        <source>You may look before your hero moves, or while it is in a city.</source>
        <translation>見られるのは、ヒーローを動かす前か、シティでのアクション中です。</translation>
    </message>
    <message>
        <source>Search with the {rooms} · 1 action</source>
        <translation>{rooms}を使って探索・1アクション</translation>
    </message>
    <message>
        <source>Events are solved at the start of the night.</source>
        <translation>イベントを解決できるのは、夜の最初です。</translation>
    </message>
    <message numerus="yes">
        <source>{reason}: click %n (supply|supplies) to lose.</source>
        <translation>
            <numerusform>{reason}の被害：失う食料を%nつ選んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>It saves the room&apos;s extra tiles for a later search today.</source>
        <translation>部屋の効果を、今日このあとの探索に取っておけます。</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>+{n} pressure on one rival.</source>
        <translation>相手1人への圧力+{n}。</translation>
    </message>
    <message>
        <source>-{n} pressure from one rival.</source>
        <translation>相手1人からの圧力-{n}。</translation>
    </message>
    <message>
        <source>A city needs 1 to 12 search tiles, counting copies, not {count}.</source>
        <translation>シティの探索タイルは合計1～12枚にしてください（現在{count}枚）。</translation>
    </message>
    <message>
        <source>A city, with equipment and search tiles</source>
        <translation>シティ（器材と探索タイル）</translation>
    </message>
    <message>
        <source>A hero has at most N actions</source>
        <translation>ヒーローのアクションは最大N回</translation>
    </message>
    <message>
        <source>A resource and prey</source>
        <translation>資源と獲物</translation>
    </message>
    <message>
        <source>A resource and the seaweed</source>
        <translation>資源と抗放射線海草</translation>
    </message>
    <message>
        <source>A resource, after paying a microchip</source>
        <translation>資源（マイクロチップが必要）</translation>
    </message>
    <message>
        <source>Add a stock for {place}.</source>
        <translation>{place}の在庫を追加してください。</translation>
    </message>
    <message>
        <source>Add what everyone loses.</source>
        <translation>全員が失うものを追加してください。</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年齢</translation>
    </message>
    <message>
        <source>Airlock rows</source>
        <translation>エアロックの列</translation>
    </message>
    <message>
        <source>All prey has N more endurance</source>
        <translation>すべての獲物の耐久力+N</translation>
    </message>
    <message>
        <source>Arrive: gain N survivors</source>
        <translation>到着：生存者をN人得る</translation>
    </message>
    <message>
        <source>Arrive: gain free goods</source>
        <translation>到着：資源を無償で得る</translation>
    </message>
    <message>
        <source>Best radiation level</source>
        <translation>放射能レベルの最良値</translation>
    </message>
    <message>
        <source>Block {n} radiation each night.</source>
        <translation>毎晩、放射能を{n}防ぐ。</translation>
    </message>
    <message>
        <source>Cancel one rival&apos;s pressure on your weakest hero.</source>
        <translation>最も弱いヒーローへの、相手1人の圧力を無効にする。</translation>
    </message>
    <message>
        <source>Cans</source>
        <translation>缶詰</translation>
    </message>
    <message>
        <source>Collect: take N more from the location</source>
        <translation>収集：ロケーションからN個多く取る</translation>
    </message>
    <message>
        <source>Dam: pay no microchip</source>
        <translation>ダム：マイクロチップが不要</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n broken item(s) each night.</source>
        <translation>
            <numerusform>毎晩、壊れた器材を%n枚引く。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw 1 item. One repair costs %n material(s) less.</source>
        <translation>
            <numerusform>器材を1枚引く。修理1回の資材-%n。</numerusform>
        </translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>耐久力</translation>
    </message>
    <message>
        <source>Equipment in each city</source>
        <translation>各シティの器材</translation>
    </message>
    <message>
        <source>Events: ignore all but shortages</source>
        <translation>イベント：不足以外を無視する</translation>
    </message>
    <message>
        <source>Events: pay N less in materials or ammo, or half N in supplies</source>
        <translation>イベント：資材か弾薬をN個、または食料をNの半分減らす</translation>
    </message>
    <message>
        <source>Every hunt gives N less meat</source>
        <translation>狩りで得る肉-N</translation>
    </message>
    <message>
        <source>Everyone loses N goods, or else a survivor</source>
        <translation>全員が資源をN個失う（払えなければ生存者1人）</translation>
    </message>
    <message>
        <source>Everyone loses N survivors</source>
        <translation>全員が生存者をN人失う</translation>
    </message>
    <message>
        <source>Everyone loses {groups}, or else a survivor.</source>
        <translation>全員が{groups}を失う。払えなければ生存者を1人失う。</translation>
    </message>
    <message>
        <source>Everyone starts at 0, so three spaces better is -3.</source>
        <translation>全員が0から始めます。3マス良い位置は-3です。</translation>
    </message>
    <message>
        <source>Everyone&apos;s radiation rises by N</source>
        <translation>全員の放射能+N</translation>
    </message>
    <message>
        <source>For 1 to 7 of them, with commas between.</source>
        <translation>1～7部屋のときの値を、カンマで区切ります。</translation>
    </message>
    <message>
        <source>For a first kill of this kind, a second and so on, with commas between.</source>
        <translation>同じ種類の1頭目、2頭目…の値を、カンマで区切ります。</translation>
    </message>
    <message>
        <source>For every space from the best to the worst, with commas between.</source>
        <translation>最良から最悪までの各マスの値を、カンマで区切ります。</translation>
    </message>
    <message>
        <source>Free search tiles</source>
        <translation>最初に引く探索タイル</translation>
    </message>
    <message>
        <source>Gain 1 survivor here each night, up to {n}.</source>
        <translation>毎晩ここに生存者1人を得る（最大{n}人）。</translation>
    </message>
    <message>
        <source>Gain {goods} each night.</source>
        <translation>毎晩、{goods}を得る。</translation>
    </message>
    <message>
        <source>Give the same one to two items whose halves match.</source>
        <translation>対になる2つの器材に、同じものを選びます。</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>得るもの</translation>
    </message>
    <message>
        <source>Hero&apos;s strength</source>
        <translation>ヒーローの体力</translation>
    </message>
    <message>
        <source>Heroes start at</source>
        <translation>ヒーローの開始位置</translation>
    </message>
    <message>
        <source>Heroes&apos; strengths</source>
        <translation>各ヒーローの体力</translation>
    </message>
    <message>
        <source>Hunt: choose any prey in the pile</source>
        <translation>狩り：山から好きな獲物を選ぶ</translation>
    </message>
    <message>
        <source>Hunt: gain N more meat</source>
        <translation>狩り：肉+N</translation>
    </message>
    <message>
        <source>Hunt: spend N fewer actions</source>
        <translation>狩り：必要なアクション-N</translation>
    </message>
    <message>
        <source>In every shelter</source>
        <translation>全シェルター共通</translation>
    </message>
    <message>
        <source>It changes no rule. Leave it empty and the game words the effect itself, as it does in place of our text once you change the effect.</source>
        <translation>ルールには影響しません。空欄にすると、効果の説明が自動で入ります。元の文のまま効果を変えた場合も同じです。</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>ロケーション</translation>
    </message>
    <message>
        <source>Lower your radiation by {n} each night.</source>
        <translation>毎晩、放射能を{n}下げる。</translation>
    </message>
    <message>
        <source>Lowers radiation by</source>
        <translation>下げる放射能</translation>
    </message>
    <message>
        <source>Materials to build a room</source>
        <translation>部屋の建造に必要な資材</translation>
    </message>
    <message>
        <source>Most steps in a move</source>
        <translation>1回の移動の最大歩数</translation>
    </message>
    <message>
        <source>Move: go any distance</source>
        <translation>移動：距離の制限なし</translation>
    </message>
    <message>
        <source>N in the effect</source>
        <translation>効果のN</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Name a city once for each tile drawn there.</source>
        <translation>引くタイル1枚ごとに、シティを1つ選びます。</translation>
    </message>
    <message>
        <source>Night: block N radiation</source>
        <translation>夜：放射能をN防ぐ</translation>
    </message>
    <message>
        <source>Night: break an item up for its materials</source>
        <translation>夜：器材を分解して資材にする</translation>
    </message>
    <message>
        <source>Night: build for N materials less</source>
        <translation>夜：建造の資材-N</translation>
    </message>
    <message>
        <source>Night: draw N broken items</source>
        <translation>夜：壊れた器材をN枚引く</translation>
    </message>
    <message>
        <source>Night: draw an item, and repair for N materials less</source>
        <translation>夜：器材を1枚引き、修理の資材-N</translation>
    </message>
    <message>
        <source>Night: gain N water that cannot be kept</source>
        <translation>夜：持ち越せない水をN個得る</translation>
    </message>
    <message>
        <source>Night: gain a survivor in this room, up to N</source>
        <translation>夜：この部屋に生存者1人を得る（最大N人）</translation>
    </message>
    <message>
        <source>Night: gain goods</source>
        <translation>夜：資源を得る</translation>
    </message>
    <message>
        <source>Night: lower your radiation by N</source>
        <translation>夜：放射能をN下げる</translation>
    </message>
    <message>
        <source>Night: repair for N materials less</source>
        <translation>夜：修理の資材-N</translation>
    </message>
    <message>
        <source>One empty crate gives {goods}.</source>
        <translation>空箱1枚で{goods}を得る。</translation>
    </message>
    <message>
        <source>One event costs {n} less in materials or ammo, or {half} less in supplies.</source>
        <translation>イベント1つの資材か弾薬-{n}、または食料-{half}。</translation>
    </message>
    <message>
        <source>One figure for each round, with commas between.</source>
        <translation>ラウンドごとの値を、カンマで区切ります。</translation>
    </message>
    <message>
        <source>One hunt gives {n} more meat.</source>
        <translation>狩り1回の肉+{n}。</translation>
    </message>
    <message numerus="yes">
        <source>One hunt takes %n action(s) less.</source>
        <translation>
            <numerusform>狩り1回のアクション-%n。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One repair costs %n material(s) less.</source>
        <translation>
            <numerusform>修理1回の資材-%n。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One room costs %n material(s) less to build.</source>
        <translation>
            <numerusform>建造1回の資材-%n。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One search draws %n more tile(s).</source>
        <translation>
            <numerusform>探索1回で%n枚多く引く。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a city has search tiles.</source>
        <translation>探索タイルがあるのはシティだけです。</translation>
    </message>
    <message>
        <source>Only a location with a resource has a stock, and just one.</source>
        <translation>在庫は、資源のあるロケーションに1つだけ設定できます。</translation>
    </message>
    <message>
        <source>Otherwise it is among the rooms that are dealt.</source>
        <translation>オフにすると、配られる部屋になります。</translation>
    </message>
    <message>
        <source>Paid in</source>
        <translation>失うもの</translation>
    </message>
    <message>
        <source>Pressure: cancel it on your weakest hero</source>
        <translation>圧力：最も弱いヒーローへの圧力を無効にする</translation>
    </message>
    <message>
        <source>Pressure: pick what the rival gives</source>
        <translation>圧力：相手が渡すものを選ぶ</translation>
    </message>
    <message>
        <source>Pressure: put N more on a rival</source>
        <translation>圧力：相手への圧力+N</translation>
    </message>
    <message>
        <source>Pressure: suffer N less</source>
        <translation>圧力：受ける圧力-N</translation>
    </message>
    <message>
        <source>Prey in each pile</source>
        <translation>各山の獲物</translation>
    </message>
    <message>
        <source>Radiation each night</source>
        <translation>毎晩の放射能</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>資源</translation>
    </message>
    <message>
        <source>Rooms dealt to each player</source>
        <translation>各プレイヤーに配る部屋</translation>
    </message>
    <message>
        <source>SP for full rooms</source>
        <translation>満員の部屋のSP</translation>
    </message>
    <message>
        <source>SP for solving it</source>
        <translation>解決したときのSP</translation>
    </message>
    <message>
        <source>SP on the gauge</source>
        <translation>ゲージのSP</translation>
    </message>
    <message>
        <source>Search tiles in each city</source>
        <translation>各シティの探索タイル</translation>
    </message>
    <message>
        <source>Search: an empty crate gives goods</source>
        <translation>探索：空箱で資源を得る</translation>
    </message>
    <message>
        <source>Search: draw N more tiles</source>
        <translation>探索：N枚多く引く</translation>
    </message>
    <message>
        <source>Search: look through a city&apos;s tiles</source>
        <translation>探索：シティのタイルを見る</translation>
    </message>
    <message>
        <source>Ship: gain N more cans</source>
        <translation>貨物船：缶詰+N</translation>
    </message>
    <message>
        <source>Ship: gain N more cans, even in a taken slot</source>
        <translation>貨物船：缶詰+N（使用済みの枠も可）</translation>
    </message>
    <message>
        <source>Ship: go up to N slots higher</source>
        <translation>貨物船：最大N個上の枠を使う</translation>
    </message>
    <message>
        <source>Slot {slot}</source>
        <translation>枠{slot}</translation>
    </message>
    <message>
        <source>Stock after dawn</source>
        <translation>夜明け後の在庫</translation>
    </message>
    <message>
        <source>Supplies each night</source>
        <translation>毎晩の食料</translation>
    </message>
    <message>
        <source>Survivors at the start</source>
        <translation>最初の生存者</translation>
    </message>
    <message>
        <source>Survivors to fill it</source>
        <translation>満員になる生存者数</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>シンボル</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>The list goes clockwise round the board, from the top left.</source>
        <translation>一覧は、ボードの左上から時計回りの順です。</translation>
    </message>
    <message>
        <source>The oldest leader goes first.</source>
        <translation>最年長のリーダーから始めます。</translation>
    </message>
    <message numerus="yes">
        <source>The ship gives %n more can(s), even in a taken slot.</source>
        <translation>
            <numerusform>貨物船の缶詰+%n。使用済みの枠も使える。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ship gives %n more can(s).</source>
        <translation>
            <numerusform>貨物船の缶詰+%n。</numerusform>
        </translation>
    </message>
    <message>
        <source>The ship has no stock to lose.</source>
        <translation>貨物船には、減らせる在庫がありません。</translation>
    </message>
    <message>
        <source>The spaces in each, with commas between. A row in use drinks 1 water.</source>
        <translation>各列のマス数を、カンマで区切ります。使っている列ごとに水が1個必要です。</translation>
    </message>
    <message>
        <source>There is less to take at: {places}.</source>
        <translation>{places}で取れるものが減る。</translation>
    </message>
    <message>
        <source>There must be {low} to 200 rooms to deal, counting copies, not {count}.</source>
        <translation>配る部屋は合計{low}～200枚にしてください（現在{count}枚）。</translation>
    </message>
    <message>
        <source>To repair</source>
        <translation>修理コスト</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n slot(s) higher on the ship.</source>
        <translation>
            <numerusform>貨物船で最大%n個上の枠を使える。</numerusform>
        </translation>
    </message>
    <message>
        <source>Water kept overnight</source>
        <translation>持ち越せる水</translation>
    </message>
    <message>
        <source>What it has</source>
        <translation>あるもの</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>{low} to {high} rooms must be in every shelter, not {count}.</source>
        <translation>全シェルター共通の部屋は{low}～{high}個にしてください（現在{count}個）。</translation>
    </message>
    <message>
        <source>{n} water each night, which cannot be kept.</source>
        <translation>毎晩、水{n}個（持ち越し不可）。</translation>
    </message>
    <message>
        <source>{places}: collect {n} more.</source>
        <translation>{places}：{n}個多く取る。</translation>
    </message>
    <message numerus="yes">
        <source>{places}: gain %n survivor(s) on arriving.</source>
        <translation>
            <numerusform>{places}：到着時に生存者%n人を得る。</numerusform>
        </translation>
    </message>
    <message>
        <source>{places}: gain {goods} on arriving.</source>
        <translation>{places}：到着時に{goods}を得る。</translation>
    </message>
    <message>
        <source>{place}</source>
        <translation>{place}</translation>
    </message>
    <message>
        <source>Shortage: locations lose N each</source>
        <translation>不足：各ロケーションの在庫-N</translation>
    </message>
    <message>
        <source>Symbol {letter}</source>
        <translation>シンボル{letter}</translation>
    </message>
</context>
</TS>
