<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>cardtable</name>
    <message>
        <source>Card</source>
        <extracomment>kits/flowers/cards.py</extracomment>
        <translation>牌</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>kits/flowers/cards.py</extracomment>
        <translation>花卉</translation>
    </message>
    <message>
        <source>Field</source>
        <comment>the face-up cards in the middle</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>场牌</translation>
    </message>
    <message>
        <source>Lay it here</source>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>放在这里</translation>
    </message>
    <message numerus="yes">
        <source>Stock: {n} cards</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>
            <numerusform>牌堆：{n} 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>第 {number}/{rounds} 局</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>第 {number} 局</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>局数</translation>
    </message>
    <message>
        <source>{player} needs {card} for {set}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} 只差{card}就能凑成“{set}”。</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>已无法凑成</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>总分：{points}</translation>
    </message>
    <message>
        <source>Dealer: plays first</source>
        <extracomment>kits/fishing/table/plates.py</extracomment>
        <translation>庄家：先出牌</translation>
    </message>
    <message numerus="yes">
        <source>{player}: {n} cards in hand</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}：{n} 张手牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Japanese hanafuda</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>日本花札</translation>
    </message>
    <message>
        <source>Korean hwatu</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>韩国花图</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Only the pictures change.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>只有图案不同。</translation>
    </message>
    <message>
        <source>Corner indices</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>角标</translation>
    </message>
    <message>
        <source>Mark each card with its month and kind.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>在每张牌上标出月份和类别。</translation>
    </message>
    <message>
        <source>Play the card to the field, in the middle.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>请把牌打到中央的场上。</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn: {player} is to move.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>还没轮到你，现在是 {player} 的回合。</translation>
    </message>
    <message>
        <source>There was nothing to decide.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>没有别的选择。</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <extracomment>core/match.py</extracomment>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>{player} is to move.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>轮到 {player}。</translation>
    </message>
    <message>
        <source>Choose one of the two field cards that match {card}.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>场上有两张牌能和{card}配对，请选一张。</translation>
    </message>
    <message>
        <source>Flip the top card of the stock.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>翻开牌堆最上面的牌。</translation>
    </message>
    <message>
        <source>Play a card. The marked ones can capture.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>请出一张牌。有标记的牌可以吃牌。</translation>
    </message>
    <message>
        <source>Nothing matches: lay a card on the field.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>没有牌能配对，请打一张到场上。</translation>
    </message>
    <message>
        <source>Put the joker with your captures.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>把鬼牌放进你吃到的牌里。</translation>
    </message>
    <message>
        <source>Put it on its month to capture.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>放到同月份的牌上就能吃牌。</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>
            <numerusform>{n} 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>合计</translation>
    </message>
    <message>
        <source>{player} wins the round</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} 赢得本局</translation>
    </message>
    <message>
        <source>Month {month}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{month} 月</translation>
    </message>
    <message>
        <source>A tie: draw again</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>同月份，重抽</translation>
    </message>
    <message>
        <source>The earliest month deals.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>月份最早的人坐庄。</translation>
    </message>
    <message>
        <source>{player} deals first</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} 先坐庄</translation>
    </message>
    <message>
        <source>Round {number}: {player} deals.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>第 {number} 局：{player} 坐庄。</translation>
    </message>
    <message>
        <source>A lucky hand voids the deal.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>有人拿到手役，这次发牌作废。</translation>
    </message>
    <message>
        <source>The field is four pairs.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>场牌刚好是四对。</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>重新发牌</translation>
    </message>
    <message>
        <source>{player} plays {cards}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} 打出{cards}。</translation>
    </message>
    <message>
        <source>{player} flips {card}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} 翻出{card}。</translation>
    </message>
    <message>
        <source>{player} stops.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} 收手。</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>本局流局</translation>
    </message>
    <message>
        <source>{player} wins the match</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} 赢得对局</translation>
    </message>
    <message>
        <source>{players} share the win</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{players} 共同获胜</translation>
    </message>
    <message>
        <source>Last round</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>最后一轮</translation>
    </message>
    <message>
        <source>The deal of round {number} must hold every card once.</source>
        <extracomment>kits/rounds/dealer.py</extracomment>
        <translation>第 {number} 局的发牌中，每张牌都必须恰好出现一次。</translation>
    </message>
    <message>
        <source>The dealer of round {number} isn&apos;t at the table.</source>
        <extracomment>kits/rounds/dealer.py</extracomment>
        <translation>第 {number} 局的庄家不在牌桌上。</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>请先回答问题。</translation>
    </message>
    <message>
        <source>{card} isn&apos;t in your hand.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>你的手牌里没有{card}。</translation>
    </message>
    <message>
        <source>A card captures only field cards of its own month.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>只能吃同月份的场牌。</translation>
    </message>
    <message>
        <source>There is no choice of capture to make now.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>现在不需要选择吃哪张牌。</translation>
    </message>
    <message>
        <source>There is nothing to call now. Play a card.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>现在不能喊牌，请出一张牌。</translation>
    </message>
    <message>
        <source>The rules allow no such move now. Play a card.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>按规则现在不能这么做，请出一张牌。</translation>
    </message>
    <message>
        <source>Play {card} and take {other}</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>打出{card}，吃{other}</translation>
    </message>
    <message>
        <source>Play {card}</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>打出{card}</translation>
    </message>
    <message>
        <source>Take {card}</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>吃{card}</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>end the round and score</comment>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>收手</translation>
    </message>
    <message>
        <source>Takes what is worth most right now.</source>
        <extracomment>kits/fishing/greedy.py</extracomment>
        <translation>吃眼前最值钱的牌。</translation>
    </message>
    <message>
        <source>“{text}” is not a move.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>“{text}”不是有效的行动。</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>
            <numerusform>{n} 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>对局长度</translation>
    </message>
    <message>
        <source>When the match ends.</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>对局何时结束。</translation>
    </message>
    <message>
        <source>First to 50 points</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>先得 50 分者胜</translation>
    </message>
    <message>
        <source>Takes {cards}, which completes “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{cards}，凑成“{set}”。</translation>
    </message>
    <message numerus="yes">
        <source>Takes {card}: {player} is {n} cards from “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>
            <numerusform>吃{card}：{player} 离“{set}”只差 {n} 张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stops and takes the points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>收手，把分数拿到手。</translation>
    </message>
    <message>
        <source>Plays on for more points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>继续打，争取更多分数。</translation>
    </message>
    <message>
        <source>Plays {card}, which captures nothing.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}，没有吃到牌。</translation>
    </message>
    <message>
        <source>Takes {card}, and is one card from “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{card}，离“{set}”只差一张。</translation>
    </message>
    <message>
        <source>Takes {cards}.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{cards}。</translation>
    </message>
    <message>
        <source>Takes {card}: “{set}” then came together in {chance:.0%} of the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{card}：模拟中，之后凑成“{set}”的概率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>Takes {cards} first: {later} can wait, since nobody else can capture it.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>先吃{cards}：{later}别人吃不到，不必急。</translation>
    </message>
    <message>
        <source>Takes {cards}, which did best in the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{cards}，这在模拟中结果最好。</translation>
    </message>
    <message>
        <source>Plays {card}, which nobody else can capture.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}，这张别人吃不到。</translation>
    </message>
    <message>
        <source>Plays {card}: the play so far suggests that nobody else holds that month.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}：从目前的出牌来看，别人手上应该没有这个月份。</translation>
    </message>
    <message>
        <source>Plays {card}, and holds {other} to capture it later.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}，留着{other}之后再吃回来。</translation>
    </message>
    <message>
        <source>Hanafuda</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>花札</translation>
    </message>
    <message>
        <source>Hwatu</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>花图</translation>
    </message>
    <message>
        <source>The evergreen pine greets the New Year and stands for a long life.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>常青的松树迎接新年，象征长寿。</translation>
    </message>
    <message>
        <source>The plum flowers while snow still lies, and so stands for hope.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>梅花在残雪中绽放，因此象征希望。</translation>
    </message>
    <message>
        <source>Cherry blossom falls within days: beauty that does not last.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>樱花数日即落，是稍纵即逝的美。</translation>
    </message>
    <message>
        <source>Wisteria ends the spring. It hangs down in hanafuda and grows upward in hwatu.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>紫藤花开，春天将尽。它在花札里向下垂，在花图里则向上长。</translation>
    </message>
    <message>
        <source>The iris, with leaves like swords, stands for courage. Koreans call it an orchid.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>菖蒲叶形如剑，象征勇气。韩国人称它为兰草。</translation>
    </message>
    <message>
        <source>The peony came from China as the king of flowers.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>牡丹自中国传入，被誉为花中之王。</translation>
    </message>
    <message>
        <source>Bush clover, with its arching stems, is one of the seven plants of autumn.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>萩花又名胡枝子，枝条弯垂，是“秋之七草”之一。</translation>
    </message>
    <message>
        <source>A hill of silver grass is the place to watch the autumn moon.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>长满芒草的山丘，正是秋夜赏月的好地方。</translation>
    </message>
    <message>
        <source>The chrysanthemum has its own autumn festival, and promises long life.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>菊花有自己的节日重阳节，寓意延年益寿。</translation>
    </message>
    <message>
        <source>Red maple leaves drift down the river at the end of autumn.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>晚秋时节，红叶随着河水漂流。</translation>
    </message>
    <message>
        <source>The willow bends in the storm without breaking. Koreans call this suit rain.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>柳树在风雨中弯而不折。韩国人称这个月份为“雨”。</translation>
    </message>
    <message>
        <source>The broad-leaved paulownia is an emblem of rulers.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>叶片宽大的桐树，是统治者的徽记。</translation>
    </message>
    <message>
        <source>A crane, the bird of good fortune, looks up at the red sun.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>象征吉祥的仙鹤，仰望着红日。</translation>
    </message>
    <message>
        <source>A bush warbler, whose first song opens the spring.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>树莺初啼，揭开春天的序幕。</translation>
    </message>
    <message>
        <source>A curtain screens a party under the blossom.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>帷幕围起了花下的宴席。</translation>
    </message>
    <message>
        <source>A cuckoo crosses the crescent moon, calling in the summer.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>杜鹃掠过新月，声声唤来夏天。</translation>
    </message>
    <message>
        <source>The eight-plank bridge from the Tales of Ise. It counts as an animal.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>《伊势物语》中的八桥。它算作种牌。</translation>
    </message>
    <message>
        <source>Two butterflies circle the flower.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>两只蝴蝶绕着花飞舞。</translation>
    </message>
    <message>
        <source>A wild boar leaves its bed in the thicket.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>野猪从草丛中的窝里起身。</translation>
    </message>
    <message>
        <source>The full moon rises in a red sky.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>满月在红色的天空中升起。</translation>
    </message>
    <message>
        <source>Three wild geese arrive for the winter.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>三只大雁飞来过冬。</translation>
    </message>
    <message>
        <source>A sake cup, for a toast to long life. It counts as an animal, and often as junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>祝贺长寿的酒杯。它算作种牌，也常可当皮牌。</translation>
    </message>
    <message>
        <source>A stag looks back, listening for its mate.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>雄鹿回首，倾听伴侣的声音。</translation>
    </message>
    <message>
        <source>The calligrapher Ono no Michikaze learns from a leaping frog never to give up.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>书法家小野道风看着青蛙一再跃起，领悟了永不放弃的道理。</translation>
    </message>
    <message>
        <source>A swallow swoops between the branches.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>燕子在枝条间穿梭。</translation>
    </message>
    <message>
        <source>A blank red ribbon that belongs to no trio.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>无字的红色短册，不属于任何三张一组的牌型。</translation>
    </message>
    <message>
        <source>A thunderstorm hides the willow. In Go-Stop it counts as two junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>雷雨遮住了柳树。在 Go-Stop 中算两张皮牌。</translation>
    </message>
    <message>
        <source>The phoenix, which will land on no other tree.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>凤凰非梧桐不栖。</translation>
    </message>
    <message>
        <source>The coloured ground often bears the maker&apos;s name. In Go-Stop it counts as two junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>彩色的底上常印有制造商的名字。在 Go-Stop 中算两张皮牌。</translation>
    </message>
    <message>
        <source>An inscribed red strip, like those on which poems are written.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>题了字的红纸条，就像用来写诗的诗笺。</translation>
    </message>
    <message>
        <source>A strip of poem paper: purple in hanafuda, blue in hwatu.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>一张诗笺：在花札里是紫色，在花图里是蓝色。</translation>
    </message>
    <message>
        <source>A red strip of poem paper, still blank.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>还没题字的红色诗笺。</translation>
    </message>
    <message>
        <source>The plant alone.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>只画着花草的牌。</translation>
    </message>
    <message>
        <source>Hwatu decks add up to six jokers. They have no month, and in Go-Stop they count as extra junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>花图最多会加入六张鬼牌。鬼牌没有月份，在 Go-Stop 中算作额外的皮牌。</translation>
    </message>
    <message>
        <source>Jokers</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>鬼牌</translation>
    </message>
    <message>
        <source>Wild cards</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>百搭牌</translation>
    </message>
    <message>
        <source>Bamboo and lotus</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>竹与莲</translation>
    </message>
    <message>
        <source>The story of the cards</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>花牌的故事</translation>
    </message>
    <message>
        <source>Months</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>月份</translation>
    </message>
    <message>
        <source>Kinds</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>类别</translation>
    </message>
    <message>
        <source>Yaku</source>
        <comment>scoring combinations</comment>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Which month is this?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>这张牌是几月？</translation>
    </message>
    <message>
        <source>What kind of card is this?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>这张牌属于哪一类？</translation>
    </message>
    <message>
        <source>Which yaku needs this card?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>哪个牌型需要这张牌？</translation>
    </message>
    <message>
        <source>Open to all</source>
        <comment>sets that nobody has begun</comment>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>人人有机会</translation>
    </message>
    <message>
        <source>Nothing more is in reach.</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>没有其他凑得成的牌型了。</translation>
    </message>
    <message>
        <source>The twelve months</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>十二个月份</translation>
    </message>
    <message>
        <source>The 48 cards form twelve months of four, each with its own plant. Every card is also of one kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>48 张牌分成十二个月份，每月四张，各有代表的花草。每张牌还各属于一个类别。</translation>
    </message>
    <message>
        <source>The cards</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>认识卡牌</translation>
    </message>
    <message>
        <source>From a match of yours: find the better move.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>出自你的对局：找出更好的一手。</translation>
    </message>
    <message>
        <source>Puzzle {number}: find the best move.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>第 {number} 题：找出最好的一手。</translation>
    </message>
    <message>
        <source>A turn</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>回合流程</translation>
    </message>
    <message>
        <source>That ribbon would take them from 4 points to 8, and you hold no card of its month. Stop.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>那张牌会让对手从 4 分变成 8 分，而你手里没有同月的牌。收手吧。</translation>
    </message>
    <message numerus="yes">
        <source>{n} points, stop at {need}</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>{n} 分，{need} 分可收手</numerusform>
        </translation>
    </message>
    <message>
        <source>Win ×{factor}</source>
        <comment>what a win would be multiplied by; short</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>赢分 ×{factor}</translation>
    </message>
    <message>
        <source>Risk: {penalties}</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>小心：{penalties}</translation>
    </message>
    <message numerus="yes">
        <source>{n} ppeok made</source>
        <comment>after a player&apos;s name</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>已叠牌 {n} 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} flip-only turns left</source>
        <comment>after a player&apos;s name</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>还可只翻牌 {n} 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealt: {kan}</source>
        <comment>the worth of a dealt hand; short</comment>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>手役：{kan}</translation>
    </message>
    <message>
        <source>Stakes ×{factor}</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>支付 ×{factor}</translation>
    </message>
    <message>
        <source>{player} has the most card points, but nets {points:+}.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} 的牌分最高，但本局合计 {points:+} 分。</translation>
    </message>
    <message>
        <source>May be void</source>
        <comment>the round; very short</comment>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>本局可能作废</translation>
    </message>
    <message>
        <source>When nobody can follow, a card is flipped. Press Next, and then choose your 5: that lays the whole run at once, and wins the round!</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>没人接得上时，就翻一张牌。按“下一步”，再选你的 5 月，就能一次出完整串，赢下这一局！</translation>
    </message>
    <message>
        <source>Below {total} you must draw.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>低于 {total} 点必须要牌。</translation>
    </message>
    <message>
        <source>At 15 or more you must stand.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>15 点以上必须停牌。</translation>
    </message>
    <message>
        <source>If {player} stops first, you score nothing and they score double.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>若 {player} 先收手，你一分也拿不到，对方的得分还会翻倍。</translation>
    </message>
    <message>
        <source>Calls of koi-koi</source>
        <extracomment>games/koikoi/scorer.py</extracomment>
        <translation>“来来”次数</translation>
    </message>
    <message>
        <source>Junk scores nothing by itself. Use it to capture brights and animals.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>皮牌本身没有分数，用它去吃光牌和种牌吧。</translation>
    </message>
    <message>
        <source>A yak of a whole month needs its junk too. One capture in that month spoils it for others.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>要凑齐整个月份的约，连皮牌也不能少。只要吃到那个月份一次，别人就凑不成了。</translation>
    </message>
    <message>
        <source>Every opponent pays for a yak, so the more players there are, the more it is worth.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>每位对手都要为约付分，所以人越多，约越值钱。</translation>
    </message>
    <message>
        <source>If two yak are against you, a third one cancels them all, whoever makes it.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>对手已有两个约时，不论谁凑成第三个，都会全部抵消。</translation>
    </message>
    <message>
        <source>Some sets, called yak, earn more. These three poetry ribbons add 30 to your score.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>有些牌型叫做“约”，能额外得分。凑齐这三张红短，可以加 30 分。</translation>
    </message>
    <message>
        <source>Take the first ribbon with your Plum.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>用梅花吃下第一张短册。</translation>
    </message>
    <message>
        <source>Two cards match your Cherry, so you choose. The ribbon completes your yak.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>有两张牌能和你的樱花配对，由你来选。吃下短册就能凑成约。</translation>
    </message>
    <message>
        <source>The Moon can wait for you. Your opponent may hold a pine, so take the Crane.</source>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>芒上月跑不掉。对手手上可能有松树，所以先吃松上鹤。</translation>
    </message>
    <message>
        <source>The Moon and the Geese are still yours. Take them on turns when you have nothing better.</source>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>芒上月和芒上雁仍然是你的。等没有更好的牌可吃时再吃。</translation>
    </message>
    <message>
        <source>Safe cards</source>
        <comment>title of a lesson</comment>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>跑不掉的牌</translation>
    </message>
    <message>
        <source>A whole month on the field</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>场上有整个月份</translation>
    </message>
    <message>
        <source>Four cards of a month, or the three willows, are dealt to the field.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>发到场上的牌有同月四张，或三张柳树。</translation>
    </message>
    <message>
        <source>The dealer captures them</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>由庄家吃下</translation>
    </message>
    <message>
        <source>The field is dealt as four pairs.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>发出的场牌刚好是四对。</translation>
    </message>
    <message>
        <source>Four yaku, and the Lightning is wild.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>有四种役，雷雨是百搭牌。</translation>
    </message>
    <message>
        <source>Three yaku</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>三种役</translation>
    </message>
    <message>
        <source>Five brights earn nothing extra.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>五光不另外加分。</translation>
    </message>
    <message>
        <source>Each month has four cards and its own plant, and cards match only by month. These two are both month 8, the silver grass.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>每个月份有四张牌，各有代表的花草，配对只看月份。这两张都是 8 月的芒草。</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk 1. The deck holds 230, so you are ahead once you pass 115.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>光牌 20 分，种牌 10 分，短册 5 分，皮牌 1 分。整副牌共 230 分，超过 115 分就领先。</translation>
    </message>
    <message>
        <source>The Crane, the Warbler and the Curtain make a yaku, for which your opponent pays you 25.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>松上鹤、梅上莺和樱上幕能凑成一个役，对手要付你 25 分。</translation>
    </message>
    <message>
        <source>Take the Warbler with your Plum.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>用梅花吃下梅上莺。</translation>
    </message>
    <message>
        <source>The Lightning is wild: it takes any field card but a willow. It strikes only once, so keep it for a card that matters.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>雷雨是百搭牌：柳树以外的场牌都能吃。机会只有一次，留给重要的牌吧。</translation>
    </message>
    <message>
        <source>You have two of the three. When the Curtain turns up, strike! Play on.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>三张里你已经有两张了。樱上幕一出现就出手！继续玩吧。</translation>
    </message>
    <message>
        <source>Mushi</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>虫花</translation>
    </message>
    <message>
        <source>A duel with forty cards, and a demon among them.</source>
        <extracomment>games/mushi/listing.py</extracomment>
        <translation>四十张牌的对决，其中藏着一只鬼。</translation>
    </message>
    <message>
        <source>By the cards in sight, this column is the best of the four.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>从看得到的牌判断，这是四门中最好的一门。</translation>
    </message>
    <message>
        <source>The column drew, so its first two cards made 6 or less, as a rule.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>这一门要了牌，所以前两张通常不超过 6 点。</translation>
    </message>
    <message>
        <source>The column stood, so it has at least 4 points, and most likely 6 or more.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>这一门停了牌，所以至少有 4 点，多半在 6 点以上。</translation>
    </message>
    <message>
        <source>Storm</source>
        <comment>three of a month</comment>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>岚</translation>
    </message>
    <message>
        <source>Three of one month. Of two storms, that with more points wins.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>同月三张。两个岚相比，点数大的赢。</translation>
    </message>
    <message>
        <source>Nine and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>九一</translation>
    </message>
    <message>
        <source>Four and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>四一</translation>
    </message>
    <message>
        <source>Highest bet</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>下注上限</translation>
    </message>
    <message>
        <source>The bank&apos;s limit</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>庄家限额</translation>
    </message>
    <message>
        <source>For all bets of a round together.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>一局所有下注合计的上限。</translation>
    </message>
    <message>
        <source>The bank passes</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>换庄时机</translation>
    </message>
    <message>
        <source>To the next player on the right.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>由右边的下一位玩家接任。</translation>
    </message>
    <message>
        <source>After every round</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>每局之后</translation>
    </message>
    <message>
        <source>When every column beats it</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>庄家通赔时</translation>
    </message>
    <message>
        <source>Equal hands</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>平局时</translation>
    </message>
    <message>
        <source>When a column and the bank have the same value.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>某一门与庄家的牌一样大时。</translation>
    </message>
    <message>
        <source>Nobody pays</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>不赔不赚</translation>
    </message>
    <message>
        <source>The bank wins</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>庄家赢</translation>
    </message>
    <message>
        <source>Who may have this special hand.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>谁可以使用这个特殊牌型。</translation>
    </message>
    <message>
        <source>The bank</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>庄家</translation>
    </message>
    <message>
        <source>The columns</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>闲家</translation>
    </message>
    <message>
        <source>The one must come second</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>1 必须是第二张</translation>
    </message>
    <message>
        <source>In four and one, and in nine and one.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>适用于四一和九一。</translation>
    </message>
    <message>
        <source>Pay for four or nine and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>四一、九一的赔率</translation>
    </message>
    <message>
        <source>Pay for a storm</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>岚的赔率</translation>
    </message>
    <message>
        <source>Pairs may draw</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>对子可要牌</translation>
    </message>
    <message>
        <source>A column of two fours or two nines may try for a storm.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>一对 4 或一对 9 的那一门可以要牌博岚。</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>废牌</translation>
    </message>
    <message>
        <source>Each player sees one card that takes no part, and so knows a little more.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>每位玩家可看一张不参与本局的牌，多掌握一点信息。</translation>
    </message>
    <message>
        <source>Equal hands pay nothing, and the special pairs are the bank&apos;s.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>平局不赔不赚，四一和九一只有庄家能用。</translation>
    </message>
    <message>
        <source>Doubles</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>双倍</translation>
    </message>
    <message>
        <source>The bank wins ties. Four and one belongs to the columns, and special pairs pay double.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>平局算庄家赢。四一归闲家使用，四一和九一赢双倍。</translation>
    </message>
    <message>
        <source>{amount} on column {number}</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>第 {number} 门押 {amount}</translation>
    </message>
    <message>
        <source>Four cards start four columns. You bet on a column, and it plays for you against the bank.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>四张牌各开一门。你押哪一门，那一门就代表你和庄家比牌。</translation>
    </message>
    <message>
        <source>Add up the months, and keep only the last digit: 7 and 6 make 3. Nine is best.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>把月份相加，只看个位数：7 加 6 算 3 点。9 点最大。</translation>
    </message>
    <message>
        <source>Tap the first column to put a counter on it, and place the bet.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>点击第一门放上一枚筹码，再确认下注。</translation>
    </message>
    <message>
        <source>Only you can see its second card. Ten and two make 2, and with 3 or less a column must draw.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>第二张牌只有你看得到。10 加 2 算 2 点，3 点以下必须要牌。</translation>
    </message>
    <message>
        <source>A seven: that makes 9, which is called kabu. Now the bank takes its cards. Play on!</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>来了一张 7，凑成 9 点，这叫做 kabu。接着轮到庄家拿牌。继续玩吧！</translation>
    </message>
    <message>
        <source>Four cards are turned up, each the start of a column. The bank gets one face down.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>翻开四张牌，各作为一门的第一张。庄家拿一张暗牌。</translation>
    </message>
    <message>
        <source>In turn, each player stakes 1 to {most} on any columns. All bets together may come to {limit}.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>玩家依次在任意几门共押 1 到 {most} 枚筹码。所有下注合计最多 {limit} 枚。</translation>
    </message>
    <message>
        <source>Each backed column gets a second card, which only its backers see. The first of them draws a third, face up, or stands.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>有人押的每一门再发第二张牌，只有押这一门的人看得到。其中最先押的人决定要第三张明牌，还是停牌。</translation>
    </message>
    <message>
        <source>A column must draw with 0 to 3 points, and stand with 7 to 9. With 4 to 6 it chooses.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>闲家 0 到 3 点必须要牌，7 到 9 点必须停牌，4 到 6 点可自行决定。</translation>
    </message>
    <message>
        <source>The bank then takes a second card, and a third if it likes. Each column is compared with the bank, and the loser pays the bets.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>接着庄家拿第二张牌，也可以再要第三张。每一门分别与庄家比大小，输的一方按注额赔付。</translation>
    </message>
    <message>
        <source>Equal hands pay nothing.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>平局不赔不赚。</translation>
    </message>
    <message>
        <source>The bank wins with an equal hand.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>平局算庄家赢。</translation>
    </message>
    <message>
        <source>The bank passes on after every round.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>每局之后换庄。</translation>
    </message>
    <message>
        <source>The bank passes on once every backed column has beaten it.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>庄家输给有人押的每一门时，就换庄。</translation>
    </message>
    <message>
        <source>In four and one, and in nine and one, the one must be the second card.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>四一和九一的 1 必须是第二张牌。</translation>
    </message>
    <message>
        <source>Oicho-Kabu</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>八九点</translation>
    </message>
    <message>
        <source>Back a column of cards to come nearer nine than the bank.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>押一门牌，比庄家更接近九点就赢。</translation>
    </message>
    <message>
        <source>Then points, from 9 down to 0: the last digit of the sum of the months.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>其次比点数，从 9 点到 0 点：取月份总和的个位数。</translation>
    </message>
    <message>
        <source>Put counters on one or more columns, then place the bet.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>把筹码放到一门或多门上，再确认下注。</translation>
    </message>
    <message>
        <source>You are the bank, and must stand on this special hand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>你是庄家，拿到这个特殊牌型必须停牌。</translation>
    </message>
    <message>
        <source>You are the bank. Draw a third card, or stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>你是庄家。要第三张牌，或停牌。</translation>
    </message>
    <message>
        <source>Column {number} has 3 points or less, so it must draw.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>第 {number} 门在 3 点以下，必须要牌。</translation>
    </message>
    <message>
        <source>Column {number} is too high to draw, so it must stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>第 {number} 门点数太高，必须停牌。</translation>
    </message>
    <message>
        <source>Column {number}: draw a third card, or stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>第 {number} 门：要第三张牌，或停牌。</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>第 {number} 门</translation>
    </message>
    <message>
        <source>Left of the bank&apos;s limit</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>庄家剩余限额</translation>
    </message>
    <message>
        <source>A hand has two or three cards.</source>
        <extracomment>games/oichokabu/scorer.py</extracomment>
        <translation>一手牌有两张或三张。</translation>
    </message>
    <message>
        <source>Butterflies, cup, deer</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>蝶杯鹿</translation>
    </message>
    <message>
        <source>Cuckoo, bridge, boar</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>鹃桥猪</translation>
    </message>
    <message>
        <source>Boar, geese, deer</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>猪雁鹿</translation>
    </message>
    <message>
        <source>Hiki</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>独揽</translation>
    </message>
    <message>
        <source>A whole month, from the hand and the field, is taken at once.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>把手上和场上的同月四张一次收走。</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>挡下了！</translation>
    </message>
    <message>
        <source>The gaji was aimed at a hiki. Its owner takes all four, and the gaji aims again.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>百搭牌选中了别人能独揽的月份。对方收走四张，百搭牌重选目标。</translation>
    </message>
    <message>
        <source>Pairs need four or six players, and threes need six.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>两人一队需要四或六人，三人一队需要六人。</translation>
    </message>
    <message>
        <source>A hiki needs all four cards of a month, in your hand and on the field.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>同月四张都在你手上和场上，才能独揽。</translation>
    </message>
    <message>
        <source>Hiki: {flower}</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>独揽：{flower}</translation>
    </message>
    <message>
        <source>Sakura has its own values: a bright is worth 20, a ribbon 10, an animal only 5, and junk nothing. Each card shows its points.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>这个玩法的牌分不同：光牌 20 分，短册 10 分，种牌只有 5 分，皮牌没有分。每张牌上都标着分数。</translation>
    </message>
    <message>
        <source>All four cherry cards are in your hand and on the field. That is a hiki: nobody else can get them, and you may take them all in one turn.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>四张樱花都在你手上和场上，这就能“独揽”：别人拿不到，你可以在一个回合内全部收走。</translation>
    </message>
    <message>
        <source>The Lightning is the gaji. It is wild, and takes any one field card. Keep it for a card that makes or spoils a yaku.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>雷雨是百搭牌，又叫 gaji，可以吃任意一张场牌。留着它来凑自己的役，或破坏别人的役。</translation>
    </message>
    <message>
        <source>A yaku is a set of three cards, like these. Each one costs every other side 50 points. Play on!</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>役是三张一组的牌型，就像这三张。每凑成一个，其他各方都要扣 50 分。继续玩吧！</translation>
    </message>
    <message>
        <source>Partners sit apart, and share one pile and one score.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>队友隔位而坐，吃到的牌和分数都合在一起算。</translation>
    </message>
    <message>
        <source>Sakura</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>夏威夷花札</translation>
    </message>
    <message>
        <source>The wild card</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>百搭牌</translation>
    </message>
    <message>
        <source>The Lightning is the gaji. Played from the hand, it must take one field card of any month. On the field it is only a willow.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>雷雨是百搭牌，又叫 gaji。从手上打出时，必须吃一张任意月份的场牌。在场上时，它只是一张柳树。</translation>
    </message>
    <message>
        <source>Flipped from the stock, it is wild too.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>从牌堆翻出时，它也是百搭牌。</translation>
    </message>
    <message>
        <source>At the end, the side that used it takes what is left of the month that it struck. Other cards on the field are nobody&apos;s.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>结束时，用过它的一方收走它所吃月份剩下的牌。其他场牌不归任何人。</translation>
    </message>
    <message>
        <source>At the end, the side that used it takes all that is left on the field.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>结束时，用过它的一方收走场上剩下的所有牌。</translation>
    </message>
    <message>
        <source>If all four cards of a month are in your hand and on the field, you may take them in place of playing a card. You may also wait.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>同月四张都在你手上和场上时，可以不出牌，直接把它们收走；也可以晚点再收。</translation>
    </message>
    <message>
        <source>A gaji that is aimed at somebody else&apos;s hiki is blocked: they take all four at once, and it aims again.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>百搭牌若选中别人能独揽的月份，就会被挡下：对方立刻收走四张，百搭牌重选目标。</translation>
    </message>
    <message>
        <source>Partners</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>组队</translation>
    </message>
    <message>
        <source>Victories</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>胜局数</translation>
    </message>
    <message>
        <source>The best score of a round earns one victory, and only victories count for the match.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>每局得分最高的一方记一胜，整场对局只看胜局数。</translation>
    </message>
    <message>
        <source>A lead of {points} or more earns one more.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>领先 {points} 分以上，再多记一胜。</translation>
    </message>
    <message>
        <source>Hawaii&apos;s family game, alone or with a partner.</source>
        <extracomment>games/sakura/listing.py</extracomment>
        <translation>夏威夷的家庭牌戏，可单打也可组队。</translation>
    </message>
    <message>
        <source>Players on a side</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>每队人数</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>各自为战</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>两人一队</translation>
    </message>
    <message>
        <source>Threes</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>三人一队</translation>
    </message>
    <message>
        <source>A flipped gaji</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>翻出的雷雨</translation>
    </message>
    <message>
        <source>The gaji is the Lightning, which is wild when it is played from the hand.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>雷雨又叫 gaji，从手上打出时是百搭牌。</translation>
    </message>
    <message>
        <source>Is wild too</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>也是百搭牌</translation>
    </message>
    <message>
        <source>Is only a willow</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>只算柳树</translation>
    </message>
    <message>
        <source>Left-over cards</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>剩下的牌</translation>
    </message>
    <message>
        <source>What the side that used the gaji takes from the field at the end.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>结束时，用过百搭牌的一方能从场上收走哪些牌。</translation>
    </message>
    <message>
        <source>The month that it struck</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>它所吃的月份</translation>
    </message>
    <message>
        <source>All of them</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>The stock, with two players</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>两人对局的牌堆</translation>
    </message>
    <message>
        <source>Eight cards are still in the stock when the hands are empty.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>手牌打完时，牌堆还剩八张。</translation>
    </message>
    <message>
        <source>Is flipped to the end</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>继续翻到完</translation>
    </message>
    <message>
        <source>Is left</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>留着不翻</translation>
    </message>
    <message>
        <source>The match is won on</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>胜负依据</translation>
    </message>
    <message>
        <source>A victory is a round that was won.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>每赢一局记一胜。</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>what a match is won on</comment>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>分数</translation>
    </message>
    <message>
        <source>A big win</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>大胜</translation>
    </message>
    <message>
        <source>In a match for victories, a long lead over the next side counts for more.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>以胜局数定胜负时，大幅领先第二名可以多记几胜。</translation>
    </message>
    <message>
        <source>Counts once</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>只记一胜</translation>
    </message>
    <message>
        <source>Basa: twice, from 100</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Basa：领先 100 分记两胜</translation>
    </message>
    <message>
        <source>Chu: twice, from 50</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Chu：领先 50 分记两胜</translation>
    </message>
    <message>
        <source>Twice from 50, three times from 100</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>领先 50 分记两胜，100 分记三胜</translation>
    </message>
    <message>
        <source>Each for themselves, for the most points.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>各自为战，比谁的分数高。</translation>
    </message>
    <message>
        <source>Pairs share a pile, and their cards combine into yaku.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>两人一队，吃到的牌合在一起凑役。</translation>
    </message>
    <message>
        <source>Each round won counts once, and twice with a lead of 100.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>每赢一局记一胜，领先 100 分则记两胜。</translation>
    </message>
    <message>
        <source>Either card may be shown: it can still be played, or left out.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>亮哪一张都可以：亮出的牌之后可用可不用。</translation>
    </message>
    <message>
        <source>These two win most often against what the others are likely to hold.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>对上其他人可能拿的牌，这两张的胜率最高。</translation>
    </message>
    <message>
        <source>Against what the others are likely to hold, this hand wins {chance:.0%} of the time.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>对上其他人可能拿的牌，这手牌的胜率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>A call costs {cost} for a pot of {pot}, and so needs {chance:.0%}.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>跟注要付 {cost}，奖池为 {pot}，所以需要 {chance:.0%} 的胜率。</translation>
    </message>
    <message>
        <source>This is a bluff: it can win only if the others fold, and it keeps them guessing when you are strong.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>这是诈唬：只有其他人弃牌才能赢，但也让人猜不透你何时真有好牌。</translation>
    </message>
    <message>
        <source>Perfect play mixes its moves here, and makes this one {chance:.0%} of the time.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>最佳策略在这里会混用不同打法，选这一步的概率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>A raise claims a strong hand, but a good player bluffs now and then.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>加注表示牌很大，不过高手偶尔也会诈唬。</translation>
    </message>
    <message>
        <source>A call suggests a middling hand: good enough to stay, not to raise.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>跟注表示牌力中等：够留下，但不够加注。</translation>
    </message>
    <message>
        <source>A check suggests a weak or middling hand.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>过牌表示牌力偏弱或中等。</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>poker: bet nothing</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>过牌</translation>
    </message>
    <message>
        <source>Call</source>
        <comment>poker: match the bet</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>跟注</translation>
    </message>
    <message>
        <source>Fold</source>
        <comment>poker: give up</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>弃牌</translation>
    </message>
    <message>
        <source>Least bet</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>最小注</translation>
    </message>
    <message>
        <source>Double</source>
        <comment>poker: raise to twice the bet</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Quarter</source>
        <comment>of the pot</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>1/4 池</translation>
    </message>
    <message>
        <source>Half</source>
        <comment>of the pot</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>半池</translation>
    </message>
    <message>
        <source>Whole pot</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>满池</translation>
    </message>
    <message>
        <source>Chooses a card</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>选一张牌</translation>
    </message>
    <message>
        <source>Chooses two cards</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>选两张牌</translation>
    </message>
    <message>
        <source>Show {card}</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>亮出{card}</translation>
    </message>
    <message>
        <source>Each gets one card, and bets. Those who stay get a second, and bet again.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>每人拿一张牌后下注。留下的人拿第二张，再下注一轮。</translation>
    </message>
    <message>
        <source>Each gets two cards, and bets.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>每人拿两张牌后下注。</translation>
    </message>
    <message>
        <source>Each gets two cards, shows one, and bets. Those who stay get a third, bet again, and choose two to play.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>每人拿两张牌，亮出一张后下注。留下的人拿第三张，再下注一轮，然后选两张比牌。</translation>
    </message>
    <message>
        <source>Two cards make a hand. A pair of one month is strong, and so are a few named hands. Otherwise the last digit of the sum counts.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>两张牌组成一手。同月份的对子很大，几种有名称的牌型也不小。其余的比总和的个位数。</translation>
    </message>
    <message>
        <source>Everybody knows that a bet means strength, so now and then bet with nothing. The side panel ranks your hand. Play on!</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>大家都知道下注代表牌大，所以偶尔没好牌也下注吧。侧栏会显示你这手牌的排名。继续玩吧！</translation>
    </message>
    <message>
        <source>A pair of eights! Few hands beat it. Bet half the pot, so that staying in costs the others.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>一对 8！比它大的牌很少。下注半池，让其他人得付出代价才能留下。</translation>
    </message>
    <message>
        <source>Your last card comes covered, unless you turn that off. Squeeze it as players do: drag the cover slowly aside, and guess the month from its edge. A tap shows it at once.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>除非关掉这项设置，最后一张牌会盖着发给你。像老手一样搓牌吧：慢慢拖开盖牌，从牌边猜月份。点一下就会直接亮出。</translation>
    </message>
    <message>
        <source>You have only one card so far. Check: that costs nothing.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>你目前只有一张牌。过牌吧，不用花筹码。</translation>
    </message>
    <message>
        <source>Choose the card that everybody will see.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>选一张要亮给大家看的牌。</translation>
    </message>
    <message>
        <source>Everybody pays an ante of {ante}.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>每人先付 {ante} 枚筹码作为底注。</translation>
    </message>
    <message>
        <source>The best hand that is still in takes the pot, and deals next. If all but one fold, no cards are shown.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>留下的人中，牌最大的赢得奖池，并成为下一局的庄家。如果只剩一人没弃牌，就不用亮牌。</translation>
    </message>
    <message>
        <source>Equal best hands are dealt two new cards each.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>最大的牌打平时，这些人各重发两张牌。</translation>
    </message>
    <message>
        <source>Equal best hands share the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>最大的牌打平时，平分奖池。</translation>
    </message>
    <message>
        <source>A player who runs out of counters is all in, and can win from each opponent only as much as they paid.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>筹码用完的玩家即为全下，从每位对手最多只能赢到自己付出的数额。</translation>
    </message>
    <message>
        <source>Pay nothing, if nobody has bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>还没有人下注时，不付筹码继续。</translation>
    </message>
    <message>
        <source>Pay as much as the highest bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>付到与最高注额相同。</translation>
    </message>
    <message>
        <source>Leave the round, and what you have paid.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>退出本局，已付的筹码不退还。</translation>
    </message>
    <message>
        <source>Open with one ante.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>以一份底注开始下注。</translation>
    </message>
    <message>
        <source>Raise to twice the highest bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>加注到最高注额的两倍。</translation>
    </message>
    <message>
        <source>Call, and raise by a quarter of the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>跟注，再加注奖池的四分之一。</translation>
    </message>
    <message>
        <source>Call, and raise by half of the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>跟注，再加注奖池的一半。</translation>
    </message>
    <message>
        <source>A player may raise by the whole pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>可以加注整个奖池的数额。</translation>
    </message>
    <message>
        <source>Betting</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>下注</translation>
    </message>
    <message>
        <source>A round of betting has at most {raises} bets and raises.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>每轮下注中，下注和加注合计最多 {raises} 次。</translation>
    </message>
    <message>
        <source>Whoever has checked or called may then only call or fold.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>过牌或跟注过的人，之后只能跟注或弃牌。</translation>
    </message>
    <message>
        <source>Seotda</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>花图 Seotda</translation>
    </message>
    <message>
        <source>Korea&apos;s two-card poker: bet, bluff, and squeeze.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>韩国的两张牌扑克：下注、诈唬、搓牌。</translation>
    </message>
    <message>
        <source>Brights {first} and {second}</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>{first}、{second} 光对</translation>
    </message>
    <message>
        <source>Pair of month {month}</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>{month} 月对子</translation>
    </message>
    <message>
        <source>Alli</source>
        <comment>Seotda&apos;s hand 1 and 2</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>一二</translation>
    </message>
    <message>
        <source>Doksa</source>
        <comment>Seotda&apos;s hand 1 and 4</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>一四</translation>
    </message>
    <message>
        <source>Gupping</source>
        <comment>Seotda&apos;s hand 1 and 9</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>一九</translation>
    </message>
    <message>
        <source>Jangpping</source>
        <comment>Seotda&apos;s hand 1 and 10</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>一十</translation>
    </message>
    <message>
        <source>Jangsa</source>
        <comment>Seotda&apos;s hand 4 and 10</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>四十</translation>
    </message>
    <message>
        <source>Seryuk</source>
        <comment>Seotda&apos;s hand 4 and 6</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>四六</translation>
    </message>
    <message>
        <source>Sum of {digit}</source>
        <comment>in Seotda: kkeut</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>{digit} 点</translation>
    </message>
    <message>
        <source>Secret inspector</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>暗行御史</translation>
    </message>
    <message>
        <source>Beats the brights 1 and 3, or 1 and 8. Otherwise a sum of 1.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>能赢 1、3 光对和 1、8 光对，否则算 1 点。</translation>
    </message>
    <message>
        <source>Pair catcher</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>对子杀手</translation>
    </message>
    <message>
        <source>Beats a pair up to month 9. Otherwise a sum of 0.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>能赢 9 月及以下的对子，否则算 0 点。</translation>
    </message>
    <message>
        <source>Fool&apos;s four and nine</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>傻瓜四九</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has a pair of tens or better.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>除非有人拿到 10 月对子或更大的牌，否则全部重新发牌。</translation>
    </message>
    <message>
        <source>Four and nine</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>四九</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has a pair or better.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>除非有人拿到对子或更大的牌，否则全部重新发牌。</translation>
    </message>
    <message>
        <source>How the cards are dealt.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>发牌的方式。</translation>
    </message>
    <message>
        <source>One card, then another</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>先发一张，再发一张</translation>
    </message>
    <message>
        <source>Three cards, one of them open</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>三张牌，亮一张</translation>
    </message>
    <message>
        <source>Two cards at once</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>一次发两张</translation>
    </message>
    <message>
        <source>Ante</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>底注</translation>
    </message>
    <message>
        <source>What everybody pays before the deal.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>发牌前每人要付的筹码。</translation>
    </message>
    <message>
        <source>Most raises</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>加注次数上限</translation>
    </message>
    <message>
        <source>In one round of betting, with the first bet.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>以一轮下注计，含第一次下注。</translation>
    </message>
    <message>
        <source>Full bet</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>满池下注</translation>
    </message>
    <message>
        <source>Raise after a check</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>过牌后加注</translation>
    </message>
    <message>
        <source>When this is off, whoever has checked or called may only call or fold.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>关闭时，过牌或跟注过的人只能跟注或弃牌。</translation>
    </message>
    <message>
        <source>The secret inspector, the pair catcher, and four and nine.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>暗行御史、对子杀手和四九。</translation>
    </message>
    <message>
        <source>Which cards make it.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>由哪些牌组成。</translation>
    </message>
    <message>
        <source>The Curtain and the Boar</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>樱上幕和萩间猪</translation>
    </message>
    <message>
        <source>Any 3 with any 7</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>任意 3 月配任意 7 月</translation>
    </message>
    <message>
        <source>It brings a new deal against pairs up to this month.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>对上这个月份及以下的对子时，可重新发牌。</translation>
    </message>
    <message>
        <source>When the best hands have the same value.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>最大的几手牌一样大时。</translation>
    </message>
    <message>
        <source>They are dealt again</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>重新发牌</translation>
    </message>
    <message>
        <source>They share the pot</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>平分奖池</translation>
    </message>
    <message>
        <source>One card, a bet, a second card and another bet.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>发一张牌，下注，再发一张，再下注。</translation>
    </message>
    <message>
        <source>Three cards</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>三张牌</translation>
    </message>
    <message>
        <source>Each shows one card, and plays the best two of three.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>每人亮一张牌，从三张中选最好的两张比牌。</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>快速</translation>
    </message>
    <message>
        <source>Two cards, one bet, and no special hands.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>两张牌，一轮下注，没有特殊牌型。</translation>
    </message>
    <message>
        <source>Choose the two cards to play.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>选两张牌来比。</translation>
    </message>
    <message>
        <source>It costs {cost} to stay in.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>要付 {cost} 枚筹码才能留下。</translation>
    </message>
    <message>
        <source>Check, or bet.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>过牌或下注。</translation>
    </message>
    <message>
        <source>Main pot {main}, side pots {sides}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>主池 {main}，边池 {sides}</translation>
    </message>
    <message>
        <source>It ranks above {count} of the 190 hands.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>在 190 种组合中，大过其中 {count} 种。</translation>
    </message>
    <message>
        <source>Four and nine: a new deal</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>四九：重新发牌</translation>
    </message>
    <message>
        <source>Equal hands: a rematch</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>平局：加赛</translation>
    </message>
    <message>
        <source>All in</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>全下</translation>
    </message>
    <message>
        <source>Your last card: drag its cover slowly aside, or tap it.</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>你的最后一张牌：慢慢拖开盖在上面的牌，或直接点击。</translation>
    </message>
    <message>
        <source>Hold to see the cards of {player}</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>按住可查看 {player} 的牌</translation>
    </message>
    <message>
        <source>Lay them down</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>放下这些牌</translation>
    </message>
    <message>
        <source>Counter of {value}</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>面额 {value} 的筹码</translation>
    </message>
    <message>
        <source>Staked: {staked} of {limit}</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>已押：{staked}/{limit}</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>收回</translation>
    </message>
    <message>
        <source>Place the bet</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>确认下注</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>take a card</comment>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>要牌</translation>
    </message>
    <message>
        <source>Stand</source>
        <comment>take no more cards</comment>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>停牌</translation>
    </message>
    <message>
        <source>Counters</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>筹码</translation>
    </message>
    <message>
        <source>What each player starts with.</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>每位玩家一开始的筹码。</translation>
    </message>
    <message>
        <source>The game is played for counters only. Whoever has most at the end wins.</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>游戏只以筹码计输赢。结束时筹码最多的人获胜。</translation>
    </message>
    <message>
        <source>A card counts as the number of its month, which its corner shows.</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>牌的点数就是它的月份，标在牌角。</translation>
    </message>
    <message>
        <source>Goes by a rule of thumb, and doesn&apos;t count the cards.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>凭经验行事，不算牌。</translation>
    </message>
    <message>
        <source>Squeeze my last card</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>最后一张牌要搓牌</translation>
    </message>
    <message>
        <source>It comes covered, for you to slide slowly into view.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>牌发来时是盖住的，由你慢慢推开来看。</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>没有人需要赔付。</translation>
    </message>
    <message>
        <source>Dealer</source>
        <extracomment>kits/betting/staging.py</extracomment>
        <translation>庄家</translation>
    </message>
    <message>
        <source>Spoil a set</source>
        <comment>title of a lesson</comment>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>破坏牌型</translation>
    </message>
    <message>
        <source>Before every move, look at what your opponents lack. One card of a set in your pile spoils it.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>每次出牌前，先看对手缺什么。只要吃到牌型中的一张，对手就凑不成了。</translation>
    </message>
    <message>
        <source>When you can see all four cards of a month, nobody else holds one. Take contested cards first.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>某个月份的四张你都看得到时，别人手上就没有了。先吃会被抢的牌。</translation>
    </message>
    <message>
        <source>Your opponent has two cards of this set, and the third lies on the field: {card}.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>这个牌型对手已经有两张，第三张就在场上：{card}。</translation>
    </message>
    <message>
        <source>A bright is on offer, but the set is worth more. Take the card that they lack.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>虽然有光牌可吃，但那个牌型更值钱。吃下对手缺的那张吧。</translation>
    </message>
    <message>
        <source>Choosing a card</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>如何选牌</translation>
    </message>
    <message>
        <source>If you must discard, choose a month whose good cards are gone, or one of a pair that you hold.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>不得不丢牌时，选好牌已被吃走的月份，或手上成对的其中一张。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>策略</translation>
    </message>
    <message>
        <source>What to aim for</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>该凑什么</translation>
    </message>
    <message>
        <source>Play on when your next points are safe and every opponent is at least two cards from winning.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>接下来的分数十拿九稳，而且每位对手都至少还差两张才能赢时，就继续打。</translation>
    </message>
    <message>
        <source>Stop when an opponent lacks only one card, or when you have few turns left.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>有对手只差一张，或你剩下的回合不多时，就收手。</translation>
    </message>
    <message>
        <source>Late in a match, look at the totals: take a small win if you lead, and risk more if you trail.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>对局后期要看总分：领先就见好就收，落后就多冒点险。</translation>
    </message>
    <message>
        <source>It is in your hand: don&apos;t lay it down.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>这张在你手上，别打到场上。</translation>
    </message>
    <message>
        <source>It lies on the field.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>这张就在场上。</translation>
    </message>
    <message>
        <source>You could have captured {card}: now it is gone.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>你本来可以吃{card}，现在没机会了。</translation>
    </message>
    <message>
        <source>It leaves {card} on the field, and you can capture it.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>这一步把{card}留在场上，你可以吃。</translation>
    </message>
    <message>
        <source>That capture helps no set that can still be made.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>吃这些牌，对还凑得成的牌型都没有帮助。</translation>
    </message>
    <message numerus="yes">
        <source>{player} is now {n} cards short of {set}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>
            <numerusform>{player} 现在离“{set}”只差 {n} 张。</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} ended the round, and gained {points}.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>{player} 结束了本局，得到 {points} 分。</translation>
    </message>
    <message>
        <source>A lucky flip gave {player} {cards}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} 翻牌走运，吃到了{cards}。</translation>
    </message>
    <message>
        <source>{player} captured {cards}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} 吃了{cards}。</translation>
    </message>
    <message>
        <source>Cards of the hand that could capture: {takers} of {hand}. Brights in hand or in reach: {brights}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{hand} 张手牌中，有 {takers} 张能吃牌。手上或吃得到的光牌有 {brights} 张。</translation>
    </message>
    <message numerus="yes">
        <source>It lays down {card}, and {n} cards that could take it are still unseen.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>
            <numerusform>这一步会把{card}打到场上，而能吃它的牌还有 {n} 张没出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every opponent pays you the value of each of your sets.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>你每凑成一个牌型，每位对手都要按它的分数付给你。</translation>
    </message>
    <message>
        <source>You add the value of each of your sets once.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>你的每个牌型各加一次分。</translation>
    </message>
    <message>
        <source>A set adds nothing to your score: every other side loses its value.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>牌型不会替你加分，而是让其他各方扣掉它的分数。</translation>
    </message>
    <message>
        <source>This card has its own value.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>这张牌的分数与同类不同。</translation>
    </message>
    <message>
        <source>Once your hand is empty you only flip, until the stock runs out.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>手牌打完后就只翻牌，直到牌堆翻完。</translation>
    </message>
    <message>
        <source>Only the best of these counts: {sets}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>以下牌型只计最高的一个：{sets}。</translation>
    </message>
    <message>
        <source>After the last turn, everyone counts their card points and their sets.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>最后一个回合结束后，各自计算牌分和牌型。</translation>
    </message>
    <message>
        <source>The Lightning has no month. Played or flipped, it takes any one field card but a willow, or three of a month together.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>雷雨不属于任何月份。无论打出或翻出，都能吃柳树以外的任意一张场牌，或一次吃下同月三张。</translation>
    </message>
    <message>
        <source>If it lies on the field, the next flip that is no willow takes it. A card from the hand never does.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>它在场上时，会被下一张翻出的牌吃掉，柳树除外。手牌不能吃它。</translation>
    </message>
    <message>
        <source>The three willows match only each other, and one takes both of the others.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>三张柳树只能互相配对，一张就能吃下另外两张。</translation>
    </message>
    <message>
        <source>A card of the month that it struck is left at the end, and goes to the Lightning&apos;s holder. A willow that is left goes to whoever holds the other two.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>雷雨吃过的月份最后会剩下一张，归持有雷雨的人。剩下的柳树则归持有另外两张的人。</translation>
    </message>
    <message>
        <source>Left over, and nobody&apos;s</source>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>剩下的牌，不归任何人</translation>
    </message>
    <message>
        <source>For opponents&apos; sets</source>
        <extracomment>kits/fishing/counting/scorer.py</extracomment>
        <translation>对手的牌型</translation>
    </message>
    <message>
        <source>Completes the set {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>凑成“{set}”。</translation>
    </message>
    <message>
        <source>Comes within one card of the set {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>离“{set}”只差一张。</translation>
    </message>
    <message>
        <source>Takes {card}, which {player} needs for {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>吃{card}：{player} 需要这张来凑“{set}”。</translation>
    </message>
    <message>
        <source>Captures {cards}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>吃{cards}。</translation>
    </message>
    <message>
        <source>Captures nothing, and lays down {card}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>没有吃牌，把{card}打到场上。</translation>
    </message>
    <message>
        <source>Chooses: {move}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>选择“{move}”。</translation>
    </message>
    <message>
        <source>The set {set} then comes off in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>这样凑成“{set}”的概率是 {chance:.0%}，否则是 {other:.0%}。</translation>
    </message>
    <message>
        <source>{player} then makes {set} in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>这样 {player} 凑成“{set}”的概率是 {chance:.0%}，否则是 {other:.0%}。</translation>
    </message>
    <message>
        <source>{card} is then won in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>这样拿到{card}的概率是 {chance:.0%}，否则是 {other:.0%}。</translation>
    </message>
    <message>
        <source>Makes sure of {card}, which otherwise goes to an opponent in {other:.0%} of the deals.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>先把{card}拿到手，否则有 {other:.0%} 的概率被对手吃走。</translation>
    </message>
    <message>
        <source>Keeps {card} back: played now, it goes to an opponent in {other:.0%} of the deals, and kept in {chance:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>先留着{card}：现在打出，被对手吃走的概率是 {other:.0%}，留着则是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>{card} then goes to an opponent in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>这样{card}被对手吃走的概率是 {chance:.0%}，否则是 {other:.0%}。</translation>
    </message>
    <message>
        <source>But as the match stands, this wins it more often.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>不过以目前的比分，这样更容易赢得整场对局。</translation>
    </message>
    <message>
        <source>Even the wild card can&apos;t take that one.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>连百搭牌也吃不了这张。</translation>
    </message>
    <message>
        <source>The wild card takes any card that is lit. Choose one.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>发亮的牌，百搭牌都能吃。请选一张。</translation>
    </message>
    <message>
        <source>The months</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>月份</translation>
    </message>
    <message>
        <source>This deck has only {count} cards, four of each month. Every card is also of one kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>这副牌只有 {count} 张，每个月份四张。每张牌还各属于一个类别。</translation>
    </message>
    <message>
        <source>Each hand is dealt {hand} cards, and {field} lie face up as the field. The rest are the stock. The dealer begins, and play passes to the right.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>每人发 {hand} 张手牌，另翻开 {field} 张作为场牌，其余是牌堆。由庄家开始，按逆时针方向轮流。</translation>
    </message>
    <message>
        <source>Play any card from your hand. If a field card is of the same month, you capture both.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>打出任意一张手牌。场上若有同月份的牌，就把两张一起吃进来。</translation>
    </message>
    <message>
        <source>Then flip the top card of the stock. It captures in the same way.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>接着翻开牌堆最上面的牌，它也能按同样的方式吃牌。</translation>
    </message>
    <message>
        <source>A card with no match joins the field. Of two matches you choose one; three are all taken.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>无法配对的牌留在场上。有两张能配对时选一张；有三张则全部吃下。</translation>
    </message>
    <message>
        <source>Whoever draws the earliest month deals first. The dealer captures a whole month that is dealt to the field.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>抽到最早月份的人先坐庄。发到场上的同月四张，由庄家吃下。</translation>
    </message>
    <message>
        <source>Whoever draws the earliest month deals first. A field with all four of a month is dealt again.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>抽到最早月份的人先坐庄。场上若出现同月份的四张牌，就重新发牌。</translation>
    </message>
    <message numerus="yes">
        <source>The highest total after {n} rounds wins the match.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>
            <numerusform>{n} 局之后，总分最高的人获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>The match ends with the round in which a total reaches {points}.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>有人总分达到 {points} 分时，对局就在该局结束。</translation>
    </message>
    <message>
        <source>The deck has twelve months of four cards, and each month has its own plant. Cards match only by month. These two are both month 8, the silver grass.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>整副牌有十二个月份，每月四张，各有代表的花草。配对只看月份。这两张都是 8 月的芒草。</translation>
    </message>
    <message>
        <source>After your card, the top card of the stock was flipped. It can capture too. This one matched nothing, so it stays on the field.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>你出牌之后，牌堆最上面的牌翻开了，它也能吃牌。这一张没有配对，所以留在场上。</translation>
    </message>
    <message>
        <source>Your captures lie sorted by kind: brights, animals, ribbons and junk. A card&apos;s corner shows its kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>吃到的牌会按类别排好：光牌、种牌、短册和皮牌。牌角标着它的类别。</translation>
    </message>
    <message>
        <source>Plays as it likes to, and not for the most points.</source>
        <extracomment>kits/fishing/manners.py</extracomment>
        <translation>按自己的喜好打，不求最高分。</translation>
    </message>
    <message>
        <source>Takes {cards}: no other play comes close.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{cards}：远胜其他打法。</translation>
    </message>
    <message>
        <source>Plays {card}: no other play comes close.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}：远胜其他打法。</translation>
    </message>
    <message>
        <source>Plays {card}: {later} can wait, since nobody else can capture it.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}：{later}别人吃不到，不必急。</translation>
    </message>
    <message>
        <source>Plays {card}, and keeps {other} for “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}，留着{other}凑“{set}”。</translation>
    </message>
    <message>
        <source>Plays {card}, which cost least in the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}，这在模拟中损失最小。</translation>
    </message>
    <message>
        <source>Plays on: that won the round in {chance:.0%} of the deals tried, for about {points} points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>继续打：模拟中赢得本局的概率是 {chance:.0%}，约得 {points} 分。</translation>
    </message>
    <message>
        <source>Plays on: the chance of winning the match is {better:.0%}, against {worse:.0%} for stopping.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>继续打：整场胜率为 {better:.0%}，收手则是 {worse:.0%}。</translation>
    </message>
    <message>
        <source>Stops: with a lead like that, more points are not worth a risk.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>收手：领先这么多，不值得为了加分冒险。</translation>
    </message>
    <message>
        <source>Stops: playing on lost the round in {chance:.0%} of the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>收手：模拟中，继续打而输掉本局的概率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>Stops: the chance of winning the match is {better:.0%}, against {worse:.0%} for playing on.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>收手：整场胜率为 {better:.0%}，继续打则是 {worse:.0%}。</translation>
    </message>
    <message>
        <source>Wild card</source>
        <extracomment>kits/fishing/table/faces.py</extracomment>
        <translation>百搭牌</translation>
    </message>
    <message>
        <source>Here</source>
        <comment>where a card can be laid</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>这里</translation>
    </message>
    <message>
        <source>Left by {player}</source>
        <comment>a stack on the field</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>{player} 留下的</translation>
    </message>
    <message>
        <source>You are one card from {set}.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>你离“{set}”只差一张。</translation>
    </message>
    <message>
        <source>{player} is one card from {set}.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>{player} 离“{set}”只差一张。</translation>
    </message>
    <message>
        <source>No opponent is one card from winning.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>没有对手只差一张就能获胜。</translation>
    </message>
    <message>
        <source>Shares the pile of {player}</source>
        <extracomment>kits/fishing/table/plates.py</extracomment>
        <translation>与 {player} 合并计算</translation>
    </message>
    <message>
        <source>Play a forced last card</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>自动打出最后一张</translation>
    </message>
    <message>
        <source>When there is nothing to choose, your last card plays itself.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>没有别的选择时，自动打出你的最后一张牌。</translation>
    </message>
    <message>
        <source>This month allows more than a plain play. Which do you mean?</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>这个月份除了照常出牌，还有别的打法。你要选哪一种？</translation>
    </message>
    <message>
        <source>Just play it</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>照常出牌</translation>
    </message>
    <message>
        <source>Put it on the card that you want.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>把它放到你想吃的牌上。</translation>
    </message>
    <message>
        <source>Other sets</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>其他牌型</translation>
    </message>
    <message>
        <source>{players} win the round</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>{players} 赢得本局</translation>
    </message>
    <message>
        <source>A whole month is on the field.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>场上有同月四张。</translation>
    </message>
    <message>
        <source>{player} is given {cards} from the field.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} 得到场上的{cards}。</translation>
    </message>
    <message>
        <source>{player} captures {cards}.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} 吃下{cards}。</translation>
    </message>
    <message>
        <source>The wild card is paired with the month of {flower}.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>百搭牌算作{flower}的月份。</translation>
    </message>
    <message>
        <source>In Mushi and in Sakura the Lightning is wild: it can capture a card of another month.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>在虫花和夏威夷花札中，雷雨是百搭牌，可以吃其他月份的牌。</translation>
    </message>
    <message>
        <source>The Willow Ribbon doesn&apos;t count.</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>柳短册不算。</translation>
    </message>
    <message>
        <source>Spring</source>
        <comment>a set</comment>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>表菅原</translation>
    </message>
    <message>
        <source>Drinking party</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>酒宴</translation>
    </message>
    <message>
        <source>Seven ribbons</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>七短</translation>
    </message>
    <message>
        <source>Six ribbons</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>六短</translation>
    </message>
    <message>
        <source>Four wisterias</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>四张紫藤</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>松树</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Cherry</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>樱花</translation>
    </message>
    <message>
        <source>Wisteria</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>紫藤</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>菖蒲</translation>
    </message>
    <message>
        <source>Peony</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>牡丹</translation>
    </message>
    <message>
        <source>Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>萩花</translation>
    </message>
    <message>
        <source>Silver Grass</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>芒草</translation>
    </message>
    <message>
        <source>Chrysanthemum</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>菊花</translation>
    </message>
    <message>
        <source>Maple</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>红叶</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>柳树</translation>
    </message>
    <message>
        <source>Paulownia</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>桐花</translation>
    </message>
    <message>
        <source>January</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>一月</translation>
    </message>
    <message>
        <source>February</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>二月</translation>
    </message>
    <message>
        <source>March</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>三月</translation>
    </message>
    <message>
        <source>April</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>四月</translation>
    </message>
    <message>
        <source>May</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>五月</translation>
    </message>
    <message>
        <source>June</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>六月</translation>
    </message>
    <message>
        <source>July</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>七月</translation>
    </message>
    <message>
        <source>August</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>八月</translation>
    </message>
    <message>
        <source>September</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>九月</translation>
    </message>
    <message>
        <source>October</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>十月</translation>
    </message>
    <message>
        <source>November</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>十一月</translation>
    </message>
    <message>
        <source>December</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>十二月</translation>
    </message>
    <message>
        <source>Bright</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>光牌</translation>
    </message>
    <message>
        <source>Animal</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>种牌</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>短册</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>皮牌</translation>
    </message>
    <message>
        <source>Brights</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>光牌</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>种牌</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>短册</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>a pile of these cards</comment>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>皮牌</translation>
    </message>
    <message>
        <source>Crane</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>松上鹤</translation>
    </message>
    <message>
        <source>Pine Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>松短册</translation>
    </message>
    <message>
        <source>Warbler</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>梅上莺</translation>
    </message>
    <message>
        <source>Plum Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>梅短册</translation>
    </message>
    <message>
        <source>Curtain</source>
        <comment>the card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>樱上幕</translation>
    </message>
    <message>
        <source>Cherry Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>樱短册</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>藤上杜鹃</translation>
    </message>
    <message>
        <source>Wisteria Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>藤短册</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>the card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>菖蒲八桥</translation>
    </message>
    <message>
        <source>Iris Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>菖蒲短册</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>牡丹蝶</translation>
    </message>
    <message>
        <source>Peony Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>牡丹短册</translation>
    </message>
    <message>
        <source>Boar</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>萩间猪</translation>
    </message>
    <message>
        <source>Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>萩短册</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>芒上月</translation>
    </message>
    <message>
        <source>Geese</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>芒上雁</translation>
    </message>
    <message>
        <source>Sake Cup</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>菊上杯</translation>
    </message>
    <message>
        <source>Chrysanthemum Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>菊短册</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>红叶鹿</translation>
    </message>
    <message>
        <source>Maple Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>红叶短册</translation>
    </message>
    <message>
        <source>Rain Man</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>小野道风</translation>
    </message>
    <message>
        <source>Swallow</source>
        <comment>the bird</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>柳上燕</translation>
    </message>
    <message>
        <source>Willow Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>柳短册</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>雷雨</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>桐上凤凰</translation>
    </message>
    <message>
        <source>Coloured Paulownia</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>彩底桐花</translation>
    </message>
    <message>
        <source>Joker</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>鬼牌</translation>
    </message>
    <message>
        <source>Picked at random.</source>
        <extracomment>ai/yardsticks.py</extracomment>
        <translation>随机选择。</translation>
    </message>
    <message>
        <source>“{place}” is missing.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>缺少“{place}”。</translation>
    </message>
    <message>
        <source>“{place}” can&apos;t be {value}.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>“{place}”不能是 {value}。</translation>
    </message>
    <message>
        <source>“{place}” is too long: the limit is {limit}.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>“{place}”太长：上限为 {limit}。</translation>
    </message>
    <message>
        <source>This game has no format to export to.</source>
        <extracomment>core/game.py</extracomment>
        <translation>这款游戏没有可导出的格式。</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>core/game.py</extracomment>
        <translation>规则</translation>
    </message>
    <message numerus="yes">
        <source>These rules are for {n} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>
            <numerusform>这套规则适用于 {n} 人。</numerusform>
        </translation>
    </message>
    <message>
        <source>These rules are for {low} to {high} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>这套规则适用于 {low} 到 {high} 人。</translation>
    </message>
    <message>
        <source>Nobody sits in seat {number}.</source>
        <extracomment>core/match.py</extracomment>
        <translation>{number} 号座位没有人。</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>core/message.py</extracomment>
        <translation>玩家 {number}</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown. Did you mean “{close}”?</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}：无法识别“{name}”。你是指“{close}”吗？</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown.</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}：无法识别“{name}”。</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown. Choose from: {choices}.</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}：无法识别“{name}”。可选择：{choices}。</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>core/options.py</extracomment>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>core/options.py</extracomment>
        <translation>否</translation>
    </message>
    <message>
        <source>{option} takes a whole number from {low} to {high}, not “{value}”.</source>
        <extracomment>core/options.py</extracomment>
        <translation>“{option}”必须是 {low} 到 {high} 的整数，不能是“{value}”。</translation>
    </message>
    <message>
        <source>House rule</source>
        <extracomment>core/options.py</extracomment>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>{option} can&apos;t be “{value}”.</source>
        <extracomment>core/options.py</extracomment>
        <translation>“{option}”不能是“{value}”。</translation>
    </message>
    <message>
        <source>It needs a newer version of cardtable ({what}).</source>
        <extracomment>club/deals.py</extracomment>
        <translation>需要更高版本的 cardtable（{what}）。</translation>
    </message>
    <message>
        <source>Koi-Koi</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>花札来来</translation>
    </message>
    <message>
        <source>Japan&apos;s flower-card duel. Make a set, then stop or risk it all.</source>
        <extracomment>games/koikoi/listing.py</extracomment>
        <translation>日本花牌对决：见好就收，还是放手一搏？</translation>
    </message>
    <message>
        <source>Hanabi</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>花火</translation>
    </message>
    <message>
        <source>Build fireworks together, seeing every hand but your own.</source>
        <extracomment>games/hanabi/listing.py</extracomment>
        <translation>合力燃放烟花，唯独看不到自己手上的牌。</translation>
    </message>
    <message>
        <source>Bohnanza</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>种豆</translation>
    </message>
    <message>
        <source>Plant beans in the order they come, and trade your way out of trouble.</source>
        <extracomment>games/bohnanza/listing.py</extracomment>
        <translation>豆子只能按顺序种，靠交易化解难题。</translation>
    </message>
    <message>
        <source>Go-Stop</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>花图 Go-Stop</translation>
    </message>
    <message>
        <source>Korea&apos;s favourite: bombs, steals and doubling stakes.</source>
        <extracomment>games/gostop/listing.py</extracomment>
        <translation>韩国的国民纸牌游戏：炸弹、抢牌，分数一路翻倍。</translation>
    </message>
    <message>
        <source>Minhwatu</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>民花图</translation>
    </message>
    <message>
        <source>The gentle family game of the Korean flower cards.</source>
        <extracomment>games/minhwatu/listing.py</extracomment>
        <translation>轻松的韩国花牌游戏，适合全家一起玩。</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>games/catalogue.py</extracomment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>It is read-only, or permission is missing.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>该位置是只读的，或没有访问权限。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>找不到这个文件或文件夹。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>Can&apos;t save to {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>无法保存到 {file}。{cause}</translation>
    </message>
    <message>
        <source>Can&apos;t read {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>无法读取 {file}。{cause}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>损坏的文件已另存为 {file}。{cause}</translation>
    </message>
    <message>
        <source>It is larger than the limit of {limit} MB.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>文件超过 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>It is nested more than {limit} levels deep.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>内容嵌套超过 {limit} 层。</translation>
    </message>
    <message>
        <source>Line {line} isn&apos;t UTF-8 or UTF-16 text.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>第 {line} 行不是 UTF-8 或 UTF-16 文本。</translation>
    </message>
    <message>
        <source>It is cut short at line {line}.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>内容在第 {line} 行中断。</translation>
    </message>
    <message>
        <source>It isn&apos;t valid JSON at line {line}, column {column}.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>第 {line} 行第 {column} 列不是有效的 JSON。</translation>
    </message>
    <message>
        <source>It holds a number that is too long.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>其中有个数字太长。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>It isn&apos;t in a format that cardtable reads.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>cardtable 无法读取这种格式。</translation>
    </message>
    <message>
        <source>This match is no longer there.</source>
        <extracomment>storage/library.py</extracomment>
        <translation>这场对局已不存在。</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Your match is saved, and you can continue it from the home page. The details are also in {file}.</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>对局已保存，可以从主页继续。详细信息也记录在 {file}。</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>出错了</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>复制详细信息</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>This evening: {n} matches</source>
        <extracomment>ui/services/evening.py</extracomment>
        <translation>
            <numerusform>今晚战绩：{n} 场</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>club/standing.py</extracomment>
        <translation>最高分</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins, total {total}</source>
        <extracomment>ui/services/evening.py</extracomment>
        <translation>
            <numerusform>{n} 胜，总分 {total}</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>club/standing.py</extracomment>
        <translation>对局</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Only the first {count} games of this file are listed.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>只列出这个文件的前 {count} 场对局。</translation>
    </message>
    <message>
        <source>Which game of this file?</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>要打开文件中的哪一场？</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>打开</translation>
    </message>
    <message>
        <source>Move {number} is against the rules. {reason}</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>第 {number} 步不合规则。{reason}</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>语言</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>设置</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>关于</translation>
    </message>
    <message>
        <source>Card atlas</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>花牌图鉴</translation>
    </message>
    <message>
        <source>Card trainer</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>认牌练习</translation>
    </message>
    <message>
        <source>Score real cards</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>实体牌计分</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>对局记录</translation>
    </message>
    <message>
        <source>Show more</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Continue a match</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>继续对局</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>删除</translation>
    </message>
    <message>
        <source>It can&apos;t be brought back.</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>删除后无法恢复。</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>要删除这场对局吗？</translation>
    </message>
    <message>
        <source>Yaku in {game}</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>“{game}”的牌型</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>这副牌没有这张</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>button: unselect all cards</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>清除</translation>
    </message>
    <message>
        <source>Before calls and multipliers.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>尚未计入喊牌加分与倍数。</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>{n} 张</numerusform>
        </translation>
    </message>
    <message>
        <source>These cards score nothing yet.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>这些牌还不能得分。</translation>
    </message>
    <message>
        <source>Click the cards that you captured.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>点击你吃到的牌。</translation>
    </message>
    <message>
        <source>No such matches yet.</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>还没有这类对局。</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Average</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>平均</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>分数分布</translation>
    </message>
    <message numerus="yes">
        <source>Averaged over the last {n} matches</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>
            <numerusform>最近 {n} 场的平均</numerusform>
        </translation>
    </message>
    <message>
        <source>Results over time</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>成绩走势</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>真人</translation>
    </message>
    <message numerus="yes">
        <source>{mean} in {n} matches</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>
            <numerusform>{n} 场，平均 {mean}</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins: {wins} of {all}</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>{all} 场 {wins} 胜</translation>
    </message>
    <message>
        <source>With each level</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>与各等级搭档</translation>
    </message>
    <message>
        <source>Against each level</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>与各等级对战</translation>
    </message>
    <message>
        <source>Yaku collected: {found} of {all}</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>已收集牌型：{found}/{all}</translation>
    </message>
    <message>
        <source>Bots only</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>只有电脑</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>button: watch a match again</comment>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Unassisted: {count}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>无辅助：{count}</translation>
    </message>
    <message>
        <source>Assisted: {count}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>有辅助：{count}</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>选择游戏</translation>
    </message>
    <message>
        <source>No finished matches yet</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>还没有完成的对局</translation>
    </message>
    <message>
        <source>Your results, replays and yaku will gather here.</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>你的成绩、回放和牌型都会收在这里。</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>日期</translation>
    </message>
    <message>
        <source>Played with</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>同桌玩家</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>分数</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>胜</translation>
    </message>
    <message>
        <source>Loss</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>负</translation>
    </message>
    <message>
        <source>Tie</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>平局</translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>中途放弃</translation>
    </message>
    <message>
        <source>{result}, assisted</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>{result}（有辅助）</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>从这里接着玩</translation>
    </message>
    <message>
        <source>Seen by {name}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>{name} 的视角</translation>
    </message>
    <message>
        <source>All cards open</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>全部明牌</translation>
    </message>
    <message>
        <source>Point of view</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>视角</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Move {number} of {all}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>第 {number}/{all} 步</translation>
    </message>
    <message>
        <source>Before move {number}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>第 {number} 步之前</translation>
    </message>
    <message>
        <source>No notes on these cards.</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>这些牌没有笔记。</translation>
    </message>
    <message>
        <source>Your seat</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>你的座位</translation>
    </message>
    <message>
        <source>This starts a new match, which counts as assisted.</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>这会开始一场新对局，并记为“有辅助”。</translation>
    </message>
    <message>
        <source>Costliest decisions</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>损失最大的决定</translation>
    </message>
    <message>
        <source>Expected score</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>预期得分</translation>
    </message>
    <message>
        <source>Chance of winning: {name}</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>胜率：{name}</translation>
    </message>
    <message>
        <source>Moves judged: {done} of {all}</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>已分析：{done}/{all} 步</translation>
    </message>
    <message>
        <source>No clear mistakes: no move was measurably worse than the expert&apos;s.</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>没有明显的错误：每一步都与高手的选择相差无几。</translation>
    </message>
    <message>
        <source>Move {number}: {name}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>第 {number} 步：{name}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>实战：{move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>更好：{move}</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>答案</translation>
    </message>
    <message>
        <source>Next card</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>下一张</translation>
    </message>
    <message>
        <source>Learnt: {known} of {all}</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>已学会：{known}/{all}</translation>
    </message>
    <message>
        <source>Click an answer or press its number. Cards that you miss come back soon.</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>点击答案，或按对应的数字键。答错的牌很快会再出现。</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Not quite. The answer is: {answer}</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>可惜，答案是：{answer}</translation>
    </message>
    <message>
        <source>To the start</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>Previous move</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>To the end</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>The translations are made by a language model.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>译文由语言模型生成。</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>主题</translation>
    </message>
    <message>
        <source>The colours of pages and panels.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>页面与面板的配色。</translation>
    </message>
    <message>
        <source>Like the system</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast cards move and bots play.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>牌的移动与电脑出牌的快慢。</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>快</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>减弱动态效果</translation>
    </message>
    <message>
        <source>Cards change place without gliding.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>牌直接换位，不会滑动。</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>音效</translation>
    </message>
    <message>
        <source>Quiet sounds for placing, capturing and scoring.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>出牌、吃牌和得分时发出轻柔的音效。</translation>
    </message>
    <message>
        <source>Bots explain themselves</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>电脑说明理由</translation>
    </message>
    <message>
        <source>Show every bot&apos;s reason in the log.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>在记录中显示电脑每一步的理由。</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Lays {cards}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>打出{cards}。</translation>
    </message>
    <message>
        <source>No card in the hand follows.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>手里没有能接的牌。</translation>
    </message>
    <message>
        <source>No run is longer.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>没有更长的一串了。</translation>
    </message>
    <message>
        <source>No other card can be laid now.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>现在没有别的牌能出。</translation>
    </message>
    <message>
        <source>The run can go on with {cards}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>接着还能连出{cards}。</translation>
    </message>
    <message>
        <source>If {other} passes, {player} flips a new card.</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>如果 {other} 过牌，{player} 就翻一张新牌。</translation>
    </message>
    <message>
        <source>Lay a card of month {month}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>打出一张 {month} 月的牌。</translation>
    </message>
    <message>
        <source>Lay a marked card.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>打出有标记的牌。</translation>
    </message>
    <message>
        <source>Choose one further on to lay the whole run up to it.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>选后面的牌，可一次连出到那一张。</translation>
    </message>
    <message>
        <source>Counts as month {month}</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>算作 {month} 月</translation>
    </message>
    <message>
        <source>Counts as any month</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>可当任何月份</translation>
    </message>
    <message>
        <source>Counts as any month from {first} to {last}</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>可当 {first} 到 {last} 月的任何月份</translation>
    </message>
    <message>
        <source>These cards change their month when they are flipped from the stock.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>这些牌从牌堆翻出时会改变月份。</translation>
    </message>
    <message>
        <source>This card is the best of the three.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>这是三张中最好的一张。</translation>
    </message>
    <message>
        <source>A bust costs double.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>爆牌要赔双倍。</translation>
    </message>
    <message>
        <source>16 or more loses the stake, even if the dealer is bust too.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>16 点以上就输掉所押的筹码，即使庄家也爆牌。</translation>
    </message>
    <message>
        <source>Draw, or stand. The nearest to 15 without going over wins.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>要牌或停牌。不超过 15 点且最接近的人获胜。</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>赢</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>输</translation>
    </message>
    <message>
        <source>Tied</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>平局</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has two brights.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>除非有人拿到光对，否则全部重新发牌。</translation>
    </message>
    <message>
        <source>… pairs of months {high} down to {low}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>… {high} 月到 {low} 月的对子</translation>
    </message>
    <message>
        <source>… sums of {high} down to {low}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>… {high} 点到 {low} 点</translation>
    </message>
    <message>
        <source>No hand ranks lower.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>没有比这更小的牌。</translation>
    </message>
    <message>
        <source>Drawing and standing are about equal: either makes {gain:+.1f} counters on average.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>要牌和停牌差不多：平均收益都是 {gain:+.1f} 枚筹码。</translation>
    </message>
    <message>
        <source>On average, drawing makes {draw:+.1f} counters and standing {stand:+.1f}.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>平均而言，要牌的收益是 {draw:+.1f} 枚筹码，停牌是 {stand:+.1f} 枚。</translation>
    </message>
    <message>
        <source>On average the bet breaks even.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>平均而言，这一注不输不赢。</translation>
    </message>
    <message>
        <source>On average the bet wins {share:.0%} of the counters staked.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>平均而言，这一注能赢所押筹码的 {share:.0%}。</translation>
    </message>
    <message>
        <source>On average the bet loses {share:.0%} of the counters staked.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>平均而言，这一注会输所押筹码的 {share:.0%}。</translation>
    </message>
    <message>
        <source>Without a clear edge, a small stake is best.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>没有明显优势时，最好少押。</translation>
    </message>
    <message>
        <source>Tap your covered card to see it.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>点击盖着的牌即可查看。</translation>
    </message>
    <message>
        <source>Last round</source>
        <comment>the previous round, not the final one</comment>
        <extracomment>kits/betting/recap.py</extracomment>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Sets: {points}</source>
        <comment>points; short</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>牌型：{points}</translation>
    </message>
    <message>
        <source>Others&apos; sets: {points}</source>
        <comment>points; short</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>对手牌型：{points}</translation>
    </message>
    <message>
        <source>Who dealt?</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>谁是庄家？</translation>
    </message>
    <message>
        <source>Who stopped?</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>谁收手了？</translation>
    </message>
    <message>
        <source>Exactly three players must take part in the round.</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>每局必须正好三人参加。</translation>
    </message>
    <message>
        <source>Card points that are in nobody&apos;s pile</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>还没归给任何人的牌分</translation>
    </message>
    <message>
        <source>Each opponent loses {points}.</source>
        <extracomment>kits/fishing/table/animation.py</extracomment>
        <translation>每位对手扣 {points} 分。</translation>
    </message>
    <message>
        <source>Lightning went with month {month}</source>
        <comment>the wild card is spent; short</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>雷雨已配 {month} 月</translation>
    </message>
    <message>
        <source>Others need</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>对手只差</translation>
    </message>
    <message>
        <source>You need</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>你只差</translation>
    </message>
    <message>
        <source>{player} needs</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>{player} 只差</translation>
    </message>
    <message>
        <source>A yaku takes points from each opponent.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>凑成役会扣每位对手的分数。</translation>
    </message>
    <message numerus="yes">
        <source>{n}&#xa0;more</source>
        <comment>sets, at the end of a list</comment>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>
            <numerusform>另有 {n} 种</numerusform>
        </translation>
    </message>
    <message>
        <source>Play your joker, or lay a card on the field.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>打出鬼牌，或打一张牌到场上。</translation>
    </message>
    <message>
        <source>This card captures nothing. Lay it on the field, or choose a marked one.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>这张牌吃不到牌。把它打到场上，或改选有标记的牌。</translation>
    </message>
    <message>
        <source>Put it on the field, where it will stay.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>把它打到场上，它会留在那里。</translation>
    </message>
    <message>
        <source>Biggest gain: {players}</source>
        <comment>in a round</comment>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>得分最多：{players}</translation>
    </message>
    <message>
        <source>others {points:+}</source>
        <comment>what a set costs each opponent; very short</comment>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>对手 {points:+}</translation>
    </message>
    <message>
        <source>{player} wins the play, but nets {points:+}.</source>
        <extracomment>kits/fishing/table/staging.py</extracomment>
        <translation>{player} 打赢了，但本局合计 {points:+} 分。</translation>
    </message>
    <message>
        <source>How it was scored</source>
        <comment>a round</comment>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>计分明细</translation>
    </message>
    <message>
        <source>{gain} (total {total})</source>
        <comment>points</comment>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{gain}（总分 {total}）</translation>
    </message>
    <message>
        <source>Long before they had cards, Japan&apos;s courtiers played at matching clam shells. A full set had 360 pairs, and in time both halves of a shell were painted with the same scene.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>早在纸牌出现之前，日本的宫廷贵族就在玩配对蛤蜊壳的游戏。一整套有 360 对，后来同一枚贝的两片壳还会画上相同的景物。</translation>
    </message>
    <message>
        <source>Portuguese ships brought playing cards in the 16th century: 48 of them, in four suits of twelve. Japan made its own, and called them karuta, from the Portuguese carta.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>16 世纪，葡萄牙船只带来了纸牌：四种花色各十二张，共 48 张。日本人仿制出自己的牌，并按葡萄牙语的 carta 称之为“歌留多”（karuta）。</translation>
    </message>
    <message>
        <source>People gambled with them, and in 1648 the shogun&apos;s government banned them. Whenever a new design grew popular it was banned in turn, and the makers drew another.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>人们拿它来赌博，幕府便在 1648 年下令禁止。每当有新图样流行起来，就又遭到查禁，制牌商于是再画一种。</translation>
    </message>
    <message>
        <source>The flower cards turned four suits of twelve into twelve months of four, with no numbers at all. By 1816 they too were listed as a forbidden tool of gambling.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>花牌把四种花色各十二张，改成十二个月份各四张，而且完全没有数字。到了 1816 年，花牌也已被列为违禁的赌具。</translation>
    </message>
    <message>
        <source>Hana means both flower and nose. It is said that gamblers rubbed their noses to ask for a game, and that this is why the tengu, a long-nosed spirit, appears on boxes of cards.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>日语的“花”和“鼻”都读作 hana。据说赌客会摸摸鼻子，暗示想玩一局，牌盒上因此才画着长鼻子的妖怪天狗。</translation>
    </message>
    <message>
        <source>In Oicho-Kabu only the last digit of a total counts, so 8, 9 and 3 make nothing. Read as ya-ku-za, that worthless hand gave Japan&apos;s gangsters their name.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>八九点只看总和的个位数，所以 8、9、3 加起来是零点。这手废牌读作 ya-ku-za，日本黑帮的名称就是这么来的。</translation>
    </message>
    <message>
        <source>The ban ended in 1886. Three years later Fusajiro Yamauchi began to sell handmade flower cards in Kyoto. His firm is Nintendo, and it still makes them.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>禁令在 1886 年解除。三年后，山内房治郎开始在京都销售手工花牌。这家店就是任天堂，至今仍在生产花牌。</translation>
    </message>
    <message>
        <source>Shells and ships</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>贝壳与商船</translation>
    </message>
    <message>
        <source>Banned again and again</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>一禁再禁</translation>
    </message>
    <message>
        <source>Gamblers</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>赌客</translation>
    </message>
    <message>
        <source>The ribbons are strips of paper for poems. Those of pine and plum read akayoroshi, which may mean “clearly good”. The cherry&apos;s names Yoshino, a place famous for its blossom.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>短册是用来写诗的纸条。松和梅的短册上写着“あかよろし”，意思可能是“确实很好”。樱花的短册则写着赏樱胜地吉野。</translation>
    </message>
    <message>
        <source>The Rain Man is the calligrapher Ono no Michikaze. Close to giving up, he watched a frog miss a willow branch seven times and reach it on the eighth.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>雨中撑伞的人是书法家小野道风。就在快要放弃时，道风看见一只青蛙跳向柳枝，七次落空，第八次终于够到。</translation>
    </message>
    <message>
        <source>What the pictures say</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>图案的含义</translation>
    </message>
    <message>
        <source>Merchants from Tsushima are said to have brought the cards to Korea after it opened to Japanese trade in 1876. There they became hwatu, the battle of flowers.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>据说 1876 年朝鲜对日本开放通商后，对马的商人把花牌带了过去。花牌在当地成了“花图”（也写作“花斗”），意思是花的争斗。</translation>
    </message>
    <message>
        <source>Hwatu are made of plastic, mark their brights, and swap the months of willow and paulownia.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>花图用塑料制成，光牌上有标记，柳树和桐花的月份也互相对调。</translation>
    </message>
    <message>
        <source>Echigo&apos;s cards are overpainted in gold and silver, and Awa&apos;s show the number of their month. The deck for Mushi, a game of the Osaka region, leaves out peony and bush clover.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>越后的牌加绘了金银色，阿波的牌则标有月份数字。大阪一带的游戏“虫花”所用的牌，少了牡丹和萩花。</translation>
    </message>
    <message>
        <source>In 2000 the maker Matsui Tengudō added two suits for a game of four: lotus with a dragon, and bamboo with a tiger. The games here do not use them.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>2000 年，制牌商松井天狗堂为四人游戏加了两种花色：莲配龙，竹配虎。这里的游戏不使用这些牌。</translation>
    </message>
    <message>
        <source>The way to Korea</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>传入韩国</translation>
    </message>
    <message>
        <source>Regional decks</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>各地的花牌</translation>
    </message>
    <message>
        <source>Most games with these cards descend from Mekuri, a fishing game of the 18th century.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>用这副牌玩的游戏，大多源自 18 世纪的配对吃牌游戏 Mekuri。</translation>
    </message>
    <message>
        <source>In the betting games a card stands for the number of its month.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>在下注类的游戏中，牌的点数就是它的月份。</translation>
    </message>
    <message numerus="yes">
        <source>{n} jokers</source>
        <comment>in a list of captured cards</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>
            <numerusform>{n} 张鬼牌</numerusform>
        </translation>
    </message>
    <message>
        <source>two {flower} junk</source>
        <comment>in a list of captured cards</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>两张{flower}皮牌</translation>
    </message>
    <message>
        <source>Four orchids</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>四张兰草</translation>
    </message>
    <message>
        <source>Black Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>黑胡枝子</translation>
    </message>
    <message>
        <source>Orchid</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>兰草</translation>
    </message>
    <message>
        <source>Red Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>红胡枝子</translation>
    </message>
    <message>
        <source>Black Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>黑胡枝子短册</translation>
    </message>
    <message>
        <source>Orchid Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>兰草短册</translation>
    </message>
    <message>
        <source>Red Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>红胡枝子短册</translation>
    </message>
    <message>
        <source>How to play</source>
        <comment>title of a game&apos;s first lesson</comment>
        <extracomment>present/guide.py</extracomment>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>Flower cards</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>花牌</translation>
    </message>
    <message>
        <source>Modern classics</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>现代经典</translation>
    </message>
    <message>
        <source>Betting games</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>下注游戏</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>中等</translation>
    </message>
    <message>
        <source>Demanding</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>有难度</translation>
    </message>
    <message>
        <source>There is a better move. Try again.</source>
        <extracomment>present/session/machine.py</extracomment>
        <translation>还有更好的一步，再试一次。</translation>
    </message>
    <message>
        <source>The system says: “{reason}”.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>系统提示：“{reason}”。</translation>
    </message>
    <message>
        <source>It isn&apos;t a link to a game that cardtable reads.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>这不是 cardtable 能读取的对局链接。</translation>
    </message>
    <message>
        <source>Reading stopped after {limit} bad items.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>遇到 {limit} 个有误的项目，已停止读取。</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>of captured cards</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>吃到的牌</translation>
    </message>
    <message>
        <source>Evening</source>
        <comment>its score</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>今晚战绩</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>使用这套规则</translation>
    </message>
    <message>
        <source>Crib sheet…</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>速查表…</translation>
    </message>
    <message>
        <source>Add all the other cards</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>加入其余所有的牌</translation>
    </message>
    <message>
        <source>Add to the evening&apos;s score</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>计入今晚战绩</translation>
    </message>
    <message>
        <source>New evening</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>重新计分</translation>
    </message>
    <message>
        <source>The evening&apos;s score will be erased. The names stay.</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>今晚的战绩将被清除，名字会保留。</translation>
    </message>
    <message>
        <source>Take back the last round</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>撤销上一局</translation>
    </message>
    <message>
        <source>{payer} pays {payee}</source>
        <extracomment>ui/pages/cards/counter_round.py</extracomment>
        <translation>{payer} 付给 {payee}</translation>
    </message>
    <message>
        <source>Purse: {counters}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>持有筹码：{counters}</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>
            <numerusform>{n} 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Play with {name}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>和 {name} 玩</translation>
    </message>
    <message>
        <source>Rating: {rating}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>等级分：{rating}</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>收藏册</translation>
    </message>
    <message>
        <source>Deals and puzzles</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>牌局与谜题</translation>
    </message>
    <message>
        <source>Your record</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>你的战绩</translation>
    </message>
    <message>
        <source>The cast</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>角色介绍</translation>
    </message>
    <message>
        <source>Change the name or picture</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>更改名称或头像</translation>
    </message>
    <message>
        <source>Club</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>俱乐部</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>头像</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>复制结果</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>挑战今日牌局</translation>
    </message>
    <message>
        <source>The same cards for everybody. Your first try without help counts, against what the expert makes of them.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>每个人拿到的牌都一样。以你第一次独立完成的成绩为准，和高手打同一副牌的成绩相比。</translation>
    </message>
    <message>
        <source>Solve a puzzle</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>解一道谜题</translation>
    </message>
    <message>
        <source>Solved: {solved} of {total}</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>已解：{solved}/{total}</translation>
    </message>
    <message>
        <source>Blunders that a review finds in your matches come back here. Waiting: {count}</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>复盘时发现的大错会在这里重现。待解：{count}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Deal code</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>牌局代码</translation>
    </message>
    <message>
        <source>A finished match&apos;s review has its code. Whoever enters it here gets the same cards.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>对局结束后，复盘中会有它的代码。任何人在这里输入，都会拿到同样的牌。</translation>
    </message>
    <message>
        <source>A friend&apos;s deal</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>朋友的牌局</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>尚未挑战</translation>
    </message>
    <message>
        <source>You scored {score}. Par is {par}.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>你得了 {score} 分，基准分是 {par} 分。</translation>
    </message>
    <message>
        <source>You scored {score}. The expert is trying the same cards…</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>你得了 {score} 分。高手正在打同一副牌…</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>下一个挑战</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>button: start a match</comment>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Move over the table; down from the bottom reaches the buttons</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>在牌桌上移动；从最下方再往下可移到按钮</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Pick up a card from your hand, counted from the left</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>拿起一张手牌（从左边数起）</translation>
    </message>
    <message>
        <source>Digit keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>数字键</translation>
    </message>
    <message>
        <source>Pick up a card, put it down, or press a button</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>拿起牌、放下牌，或按下按钮</translation>
    </message>
    <message>
        <source>Put a card back; in pass-and-play, hide your cards</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>把牌放回去；多人轮流操作时，盖住自己的牌</translation>
    </message>
    <message>
        <source>Enlarge a card or pile, or write a note</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>放大一张牌或一叠牌，或写笔记</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>建议</translation>
    </message>
    <message>
        <source>What about this one?</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>这张如何？</translation>
    </message>
    <message>
        <source>With a screen reader: the last turn, your hand, the table, the scores</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>使用屏幕阅读器时：上一回合、你的手牌、牌桌、分数</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>重做</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Go to the next panel or control</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>移到下一个面板或控件</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Step through a replay</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>逐步观看回放</translation>
    </message>
    <message>
        <source>Play or pause a replay</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>播放或暂停回放</translation>
    </message>
    <message>
        <source>Answer in the trainer, or sort the history by a column</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>在认牌练习中作答，或按某一列排序对局记录</translation>
    </message>
    <message>
        <source>Drag a card to where it goes, or click the card and then the place.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>把牌拖到要放的位置，或先点牌再点位置。</translation>
    </message>
    <message>
        <source>Right-click a card, or hold a finger on it, to enlarge it or write a note.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>右键单击或用手指长按一张牌，可以放大或写笔记。</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>At the table</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>牌桌上</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>任意界面</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>鼠标与触屏</translation>
    </message>
    <message>
        <source>Version</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>版本</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It never uses the network.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>采用 MIT 许可证的自由软件，从不联网。</translation>
    </message>
    <message>
        <source>Your matches and settings are kept in this folder:</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>你的对局和设置都存放在这个文件夹：</translation>
    </message>
    <message>
        <source>Hanabi was designed by Antoine Bauza, and Bohnanza by Uwe Rosenberg. This project is not affiliated with them or their publishers.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>《花火》（Hanabi）由 Antoine Bauza 设计，《种豆》（Bohnanza）由 Uwe Rosenberg 设计。本项目与两位设计师及其出版商均无关联。</translation>
    </message>
    <message>
        <source>Made with Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>使用 Qt 和 PySide6 开发，两者按 GNU LGPL 第 3 版授权使用。</translation>
    </message>
    <message>
        <source>Licences</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>回到牌桌</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>再玩一次这副牌</translation>
    </message>
    <message>
        <source>Copy the deal&apos;s code</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>复制牌局代码</translation>
    </message>
    <message>
        <source>Copied: {code}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>已复制：{code}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Fine</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>不错</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>小错</translation>
    </message>
    <message>
        <source>Blunder</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>大错</translation>
    </message>
    <message>
        <source>Luck of the deal</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>发牌的运气</translation>
    </message>
    <message>
        <source>Luck of the draw</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>摸牌的运气</translation>
    </message>
    <message>
        <source>Another player&apos;s move</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>别人的一步</translation>
    </message>
    <message>
        <source>Own move</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>自己的一步</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>准确度</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Well found</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>妙手</translation>
    </message>
    <message>
        <source>Turning points</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>转折点</translation>
    </message>
    <message>
        <source>Turned off</source>
        <extracomment>ui/pages/setup/differences.py</extracomment>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Different from the standard rules</source>
        <extracomment>ui/pages/setup/differences.py</extracomment>
        <translation>与标准规则的差异</translation>
    </message>
    <message>
        <source>Play better</source>
        <extracomment>ui/pages/setup/lessons.py</extracomment>
        <translation>进阶技巧</translation>
    </message>
    <message>
        <source>That file shows every hidden card, so this match now counts as assisted.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>这个文件会显示所有暗牌，所以这场对局改记为“有辅助”。</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>保存到其他位置…</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>已复制链接。</translation>
    </message>
    <message>
        <source>The link is copied. It shows every hidden card, so this match now counts as assisted.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>已复制链接。链接会显示所有暗牌，所以这场对局改记为“有辅助”。</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>音量</translation>
    </message>
    <message>
        <source>From 1, the quietest, to 10.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>从 1 到 10，1 最轻。</translation>
    </message>
    <message>
        <source>Table talk</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>牌桌闲聊</translation>
    </message>
    <message>
        <source>Characters say a word now and then.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>角色偶尔会说上一两句。</translation>
    </message>
    <message numerus="yes">
        <source>{n} matches are not saved</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>
            <numerusform>有 {n} 场对局尚未保存</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder can&apos;t be written. Choose another folder, and open the file there later.</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>无法写入数据文件夹。请另选一个，之后再从那里打开文件。</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>不保存并退出</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>谜题</translation>
    </message>
    <message>
        <source>risky</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>有风险</translation>
    </message>
    <message>
        <source>The best moment</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>最精彩的一刻</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Copy as a link</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>复制为链接</translation>
    </message>
    <message>
        <source>Novice</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>新手</translation>
    </message>
    <message>
        <source>Regular</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>熟手</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>高手</translation>
    </message>
    <message>
        <source>Greedy</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>贪心</translation>
    </message>
    <message>
        <source>Trader</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>商人</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>随机</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>玩家</translation>
    </message>
    <message>
        <source>{name} {number}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>{name} {number}</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>ui/pages/settings.py</extracomment>
        <translation>通用</translation>
    </message>
    <message>
        <source>Start the match</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>开始对局</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>开始教程</translation>
    </message>
    <message>
        <source>New to this game? Learn it at the table in a few minutes.</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>第一次玩吗？上桌边玩边学，几分钟就会。</translation>
    </message>
    <message>
        <source>Person</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>真人</translation>
    </message>
    <message>
        <source>Bot: {level}</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>电脑：{level}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>名字</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>玩家 {number} 的名字</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>移除这位玩家</translation>
    </message>
    <message>
        <source>Add a player</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>抽签决定</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Who starts</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>起始玩家</translation>
    </message>
    <message numerus="yes">
        <source>House rules: {n} changed</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>
            <numerusform>自定义规则：已更改 {n} 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the house rules</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>重置自定义规则</translation>
    </message>
    <message>
        <source>Lesson: step {number} of {count}</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>教程：第 {number}/{count} 步</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>step of a lesson</comment>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the playing surface</comment>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>ui/table/log.py</extracomment>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>target</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>目标</translation>
    </message>
    <message>
        <source>selected</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>已选中</translation>
    </message>
    <message>
        <source>dimmed</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>已变暗</translation>
    </message>
    <message>
        <source>available</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>可选</translation>
    </message>
    <message>
        <source>suggested</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>建议</translation>
    </message>
    <message>
        <source>{card}. Note: {text}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}。笔记：{text}</translation>
    </message>
    <message>
        <source>I am {name}: show the cards</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>我是 {name}，显示手牌</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>你上个回合之后</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>查看牌桌</translation>
    </message>
    <message>
        <source>Your private note</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>你的私人笔记</translation>
    </message>
    <message>
        <source>Show the result</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>显示结果</translation>
    </message>
    <message>
        <source>Hide my cards</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>盖住我的牌</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>发牌中…</translation>
    </message>
    <message>
        <source>Question</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>问题</translation>
    </message>
    <message>
        <source>Click or press a key to hurry.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>点击或按任意键可加速。</translation>
    </message>
    <message>
        <source>The cards are hidden.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>牌已盖住。</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>主页</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>button: look back over a match</comment>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>ui/table/interlude.py</extracomment>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>分数</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>the log of moves</comment>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>记录</translation>
    </message>
    <message>
        <source>Now only {name} may look</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>现在只有 {name} 可以看</translation>
    </message>
    <message>
        <source>Read the lesson in the side panel.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>请看侧栏的教程。</translation>
    </message>
    <message>
        <source>Nobody scored.</source>
        <extracomment>ui/table/panels.py</extracomment>
        <translation>无人得分。</translation>
    </message>
    <message>
        <source>Show earlier moves</source>
        <extracomment>ui/table/panels.py</extracomment>
        <translation>显示更早的记录</translation>
    </message>
    <message>
        <source>Not yet: follow the lesson in the side panel.</source>
        <extracomment>present/session/machine.py</extracomment>
        <translation>先别急，请按侧栏的教程操作。</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>跳过教程</translation>
    </message>
    <message>
        <source>New match</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Export for {site}…</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>导出为 {site} 格式…</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>静音</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>开启音效</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>
            <numerusform>{n} 人</numerusform>
        </translation>
    </message>
    <message>
        <source>{low}–{high} players</source>
        <extracomment>ui/widgets/tiles.py</extracomment>
        <translation>{low}–{high} 人</translation>
    </message>
    <message>
        <source>{problem} Play goes on, and saving is tried again after each move.</source>
        <extracomment>ui/services/saves.py</extracomment>
        <translation>{problem}游戏照常进行，每走一步都会重新尝试保存。</translation>
    </message>
    <message>
        <source>A worker process died: it was killed, or ran out of memory.</source>
        <extracomment>ai/arena.py</extracomment>
        <translation>有个后台进程中止了：可能被强制结束，或是内存不足。</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>这是最好的一步。</translation>
    </message>
    <message>
        <source>That is fine: about as good as the best move.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>可以，和最好的一步差不多。</translation>
    </message>
    <message>
        <source>There is a better move: {move}.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>有更好的一步：{move}。</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>只有这一步可走。</translation>
    </message>
    <message>
        <source>Played out each choice, and took the one that gained most.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>把每种选择都推演到底，挑了收获最多的。</translation>
    </message>
    <message>
        <source>Another move is about as good: {move}.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>另一步也差不多：{move}。</translation>
    </message>
    <message>
        <source>Gains {lead} more on average than the next best: {move}.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>平均比次佳的一步多得 {lead}：{move}。</translation>
    </message>
    <message>
        <source>A good deal.</source>
        <comment>of cards</comment>
        <extracomment>ai/swings.py</extracomment>
        <translation>发到一手好牌。</translation>
    </message>
    <message>
        <source>A poor deal.</source>
        <comment>of cards</comment>
        <extracomment>ai/swings.py</extracomment>
        <translation>发到的牌不好。</translation>
    </message>
    <message>
        <source>That was how the cards fell.</source>
        <extracomment>ai/swings.py</extracomment>
        <translation>这是牌运使然。</translation>
    </message>
    <message>
        <source>That came from the others&apos; play and their cards.</source>
        <extracomment>ai/swings.py</extracomment>
        <translation>这是别人的打法和手牌造成的。</translation>
    </message>
    <message>
        <source>These rules are for {low} or {high} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>这套规则适用于 {low} 或 {high} 人。</translation>
    </message>
    <message>
        <source>A match can&apos;t be longer than {limit} moves.</source>
        <extracomment>core/match.py</extracomment>
        <translation>一场对局不能超过 {limit} 步。</translation>
    </message>
    <message>
        <source>Coffee</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>咖啡豆</translation>
    </message>
    <message>
        <source>Wax</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>蜡豆</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>蓝豆</translation>
    </message>
    <message>
        <source>Chili</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>辣豆</translation>
    </message>
    <message>
        <source>Stink</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>臭豆</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>绿豆</translation>
    </message>
    <message>
        <source>Soy</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>黄豆</translation>
    </message>
    <message>
        <source>Black-eyed</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>黑眼豆</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>红豆</translation>
    </message>
    <message>
        <source>Garden</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>田园豆</translation>
    </message>
    <message>
        <source>Cocoa</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>可可豆</translation>
    </message>
    <message>
        <source>a face-down card</source>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Follows a fixed rule of thumb.</source>
        <extracomment>games/bohnanza/bots/greedy.py</extracomment>
        <translation>按固定的经验行动。</translation>
    </message>
    <message>
        <source>Sees no trade worth offering.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>没有值得提出的交易。</translation>
    </message>
    <message>
        <source>Buys a third field: enough turns are left for it to pay.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>买第三块田：剩下的回合足以回本。</translation>
    </message>
    <message>
        <source>Adds to the {bean} field.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>加种到{bean}田。</translation>
    </message>
    <message>
        <source>Starts a new field.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>开一块新田。</translation>
    </message>
    <message>
        <source>Harvests {bean}: the field can&apos;t pay more.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>收割{bean}：这块田的收益已到顶。</translation>
    </message>
    <message>
        <source>Harvests {bean} to make room.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>收割{bean}，腾出田地。</translation>
    </message>
    <message>
        <source>Would rather not plant this bean.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>不想种这张豆子。</translation>
    </message>
    <message>
        <source>Sees no further trade worth making.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>没有其他值得做的交易了。</translation>
    </message>
    <message>
        <source>Lets the fields grow.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>让田里的豆子继续长。</translation>
    </message>
    <message>
        <source>Keeps the fields as they are.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>田地维持原状。</translation>
    </message>
    <message>
        <source>Likes the deal.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>觉得这笔交易划算。</translation>
    </message>
    <message>
        <source>Turns the offer down.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒绝这个报价。</translation>
    </message>
    <message>
        <source>Suggests other terms.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>提出别的条件。</translation>
    </message>
    <message>
        <source>Is looking for {beans}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>想要{beans}。</translation>
    </message>
    <message>
        <source>Plants {bean}: the field now pays its most.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>种下{bean}：这块田达到最高收益。</translation>
    </message>
    <message numerus="yes">
        <source>Plants {bean}: {n} more beans raise the field&apos;s pay to {coins}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>
            <numerusform>种下{bean}：再种 {n} 张，这块田就值 {coins} 枚金币。</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts a field of {bean}, with more of it in hand.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>开一块{bean}田，手上还有同种的豆子。</translation>
    </message>
    <message>
        <source>Starts a field of {bean}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>开一块{bean}田。</translation>
    </message>
    <message numerus="yes">
        <source>Harvests {old} for {n} coins: the cheapest way to make room for {bean}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>
            <numerusform>收割{old}，得 {n} 枚金币：这样腾出田地种{bean}，损失最小。</numerusform>
        </translation>
    </message>
    <message>
        <source>Discards {bean}: it would be in the way of better beans.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>弃掉{bean}：它会挡住更好的豆子。</translation>
    </message>
    <message>
        <source>Holds {bean} back: planting it now gains nothing.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>先不种{bean}：现在种没有好处。</translation>
    </message>
    <message>
        <source>Declines: the beans asked for aren&apos;t in hand.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒绝：手上没有对方要的豆子。</translation>
    </message>
    <message>
        <source>Declines: another player offers more.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒绝：别的玩家条件更好。</translation>
    </message>
    <message>
        <source>Declines: the deal would cost more than it brings.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒绝：这笔交易得不偿失。</translation>
    </message>
    <message>
        <source>Declines: after so many offers, only a better deal will do.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒绝：已经谈了这么多次，条件要更好才行。</translation>
    </message>
    <message>
        <source>Declines: it would feed {player}, who is in the lead.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒绝：这会帮到领先的 {player}。</translation>
    </message>
    <message>
        <source>Giving {give} away is cheaper than planting it (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>把{give}送人比自己种划算（约 {gain:+.1f} 金币）。</translation>
    </message>
    <message>
        <source>Has a use for {get}, and it costs nothing (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>用得上{get}，而且不必付出代价（约 {gain:+.1f} 金币）。</translation>
    </message>
    <message>
        <source>Gets {get} and is rid of {give}, which would spoil a field (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>换到{get}，又能脱手会打乱田地的{give}（约 {gain:+.1f} 金币）。</translation>
    </message>
    <message>
        <source>Has more use for {get} than for {give} (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{get}比{give}更有用（约 {gain:+.1f} 金币）。</translation>
    </message>
    <message>
        <source>Bohnanza has one deal, and the first seat starts.</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>《种豆》只发一次牌，并由第一个座位开始。</translation>
    </message>
    <message>
        <source>Bean</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>豆子</translation>
    </message>
    <message>
        <source>The deal has beans that this deck lacks.</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>发的牌里有这副牌没有的豆子。</translation>
    </message>
    <message>
        <source>You already have three fields.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>你已经有三块田了。</translation>
    </message>
    <message>
        <source>These rules sell no third field.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>这套规则不能买第三块田。</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>请等轮到你再行动。</translation>
    </message>
    <message numerus="yes">
        <source>The third field costs {n} coins.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>
            <numerusform>第三块田要 {n} 枚金币。</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>游戏概要</translation>
    </message>
    <message>
        <source>Fields</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>豆田</translation>
    </message>
    <message>
        <source>Trading</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>交易</translation>
    </message>
    <message>
        <source>Harvesting</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>收割</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Beans</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Designed by Uwe Rosenberg. This program is unaffiliated.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>由 Uwe Rosenberg 设计。本程序与原作并无关联。</translation>
    </message>
    <message>
        <source>You are a bean farmer. Grow beans of one kind in each field, and sell them for coins. Most coins wins.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>你是一位豆农。每块田种一种豆子，再卖掉换金币。金币最多的人获胜。</translation>
    </message>
    <message>
        <source>Your hand can never be reordered. Beans are planted from the front, and new ones join at the back.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>手牌的顺序绝对不能调换。豆子从最前面种起，新摸的牌排在最后面。</translation>
    </message>
    <message numerus="yes">
        <source>Everyone starts with {n} cards.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>每人起手 {n} 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting hands hold {low} to {high} cards: later seats get more.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>起手牌 {low} 到 {high} 张：座位越靠后，拿得越多。</translation>
    </message>
    <message>
        <source>Of your own hand you see only the front card, and those drawn in this turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>自己的手牌只看得到最前面那张，以及本回合摸到的牌。</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} fields.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>你有 {n} 块田。</numerusform>
        </translation>
    </message>
    <message>
        <source>One kind may grow in two fields, which are paid separately.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>同一种豆子可以种在两块田，收益分开计算。</translation>
    </message>
    <message>
        <source>A bean must join its own kind.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>同一种豆子必须种在一起。</translation>
    </message>
    <message>
        <source>When a bean fits no field, you must harvest one, even for nothing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>豆子没有田可种时，就必须收割一块田，即使一分钱也拿不到。</translation>
    </message>
    <message numerus="yes">
        <source>Buy a third field for {n} coins</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>花 {n} 枚金币买第三块田</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap the plot that is for sale. It is worth nothing at the end.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>点击待售的空地即可。游戏结束时，田地本身不值钱。</translation>
    </message>
    <message>
        <source>There is no trading in the duel.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>双人对决没有交易。</translation>
    </message>
    <message>
        <source>Every trade is with the player whose turn it is.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>每笔交易都必须有一方是当前回合的玩家。</translation>
    </message>
    <message>
        <source>Hand cards may come from any place in the hand. Planted beans and coins are never traded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>任何位置的手牌都能拿来交易。已种下的豆子和金币不能交易。</translation>
    </message>
    <message>
        <source>Beans that you receive are set aside. They never enter your hand, and can&apos;t be traded on.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>换来的豆子先放在一旁待种，不能加入手牌，也不能再转手。</translation>
    </message>
    <message>
        <source>The sides need not be equal. A gift needs consent, like any trade.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>双方给的张数不必相等。赠送也和交易一样，要对方同意。</translation>
    </message>
    <message>
        <source>These rules have no gifts: each side gives at least one card.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>这套规则不能赠送：双方都至少要给一张牌。</translation>
    </message>
    <message>
        <source>Cards may be given or asked for face down. They are shown once the deal is made.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>可以给出或索取暗牌，成交后才翻开。</translation>
    </message>
    <message numerus="yes">
        <source>A player may have {n} offers standing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>每位玩家最多可同时提出 {n} 个报价。</numerusform>
        </translation>
    </message>
    <message>
        <source>An offer to everyone goes to the first who accepts.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>向所有人提出的报价，由最先接受的人成交。</translation>
    </message>
    <message>
        <source>The whole field is sold at once. The foot of a card shows how many beans earn each heap of coins.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>整块田的豆子要一次卖掉。牌的底部标着几张豆子可换几枚金币。</translation>
    </message>
    <message>
        <source>Here, {few} beans pay {low}, and {many} or more pay {high}.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>以这张为例，{few} 张可换 {low} 枚，{many} 张以上可换 {high} 枚。</translation>
    </message>
    <message>
        <source>You may harvest at any time, even on another player&apos;s turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>你随时都能收割，在别人的回合也可以。</translation>
    </message>
    <message>
        <source>In the duel you harvest only on your own turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>双人对决中，只能在自己的回合收割。</translation>
    </message>
    <message>
        <source>You can harvest only when forced, or at the end of your turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>只有被迫时，或在自己的回合结束时，才能收割。</translation>
    </message>
    <message>
        <source>A field of one bean can&apos;t be harvested while you have a bigger field.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>只要你有一块田种了两张以上，就不能收割只有一张的田。</translation>
    </message>
    <message>
        <source>Coins come from a bank, and all harvested cards are discarded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>金币由银行支付，收割的牌全部弃掉。</translation>
    </message>
    <message>
        <source>One harvested card turns into each coin, and the rest are discarded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>每得一枚金币，就把一张收割的牌翻面当金币，其余弃掉。</translation>
    </message>
    <message>
        <source>The match ends when the deck runs out.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>牌堆摸完时，对局结束。</translation>
    </message>
    <message numerus="yes">
        <source>The match ends when the deck has run out {n} times. Until then, the discards make a new deck.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>牌堆第 {n} 次摸完时，对局结束。在那之前，弃牌会洗成新的牌堆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards already turned up are played out first.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>已经翻开的牌要先处理完。</translation>
    </message>
    <message>
        <source>All fields are then harvested. Cards in hand pay nothing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>接着收割所有的田。手牌不值钱。</translation>
    </message>
    <message>
        <source>You have no such field.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>你没有这块田。</translation>
    </message>
    <message>
        <source>That card can&apos;t be discarded now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>现在不能弃掉这张牌。</translation>
    </message>
    <message>
        <source>A card picked blind needs an empty field.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>盲选的牌需要一块空田。</translation>
    </message>
    <message>
        <source>Further beans must fit without a harvest.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>加种的豆子必须不用收割就种得下。</translation>
    </message>
    <message>
        <source>A field holds one kind of bean. Harvest it first.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>一块田只能种一种豆子，请先收割。</translation>
    </message>
    <message>
        <source>Planting waits until trading has ended.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>交易结束后才能种豆。</translation>
    </message>
    <message>
        <source>Beans are planted from the front of the hand.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>要从手牌的最前面种起。</translation>
    </message>
    <message>
        <source>Only the card drawn last can be planted now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>现在只能种最后摸到的那张牌。</translation>
    </message>
    <message>
        <source>That card can&apos;t be planted now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>现在不能种这张牌。</translation>
    </message>
    <message>
        <source>That field is empty.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>这块田是空的。</translation>
    </message>
    <message>
        <source>You must plant the front card first.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>你必须先种下最前面的牌。</translation>
    </message>
    <message>
        <source>Every bean that is set aside must be planted.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>待种的豆子必须全部种下。</translation>
    </message>
    <message>
        <source>Plant or discard each bean that was left for you.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>对手留给你的豆子，每张都要种下或弃掉。</translation>
    </message>
    <message>
        <source>Each player makes one offer a turn, in turn order.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>每回合依次进行，每位玩家只能报价一次。</translation>
    </message>
    <message>
        <source>“{text}” isn&apos;t a move in this game.</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>“{text}”不是这款游戏的有效行动。</translation>
    </message>
    <message>
        <source>Plant {bean} in field {field}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>把{bean}种在 {field} 号田</translation>
    </message>
    <message>
        <source>Harvest field {field}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>收割 {field} 号田</translation>
    </message>
    <message>
        <source>Buy the third field</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>买第三块田</translation>
    </message>
    <message>
        <source>Discard {bean}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>弃掉{bean}</translation>
    </message>
    <message>
        <source>End trading</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>结束交易</translation>
    </message>
    <message>
        <source>End the turn</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>结束回合</translation>
    </message>
    <message>
        <source>Plant no more</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>不再种了</translation>
    </message>
    <message>
        <source>Make no offer</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>不报价</translation>
    </message>
    <message>
        <source>Accept the offer from {player}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>接受 {player} 的报价</translation>
    </message>
    <message>
        <source>Decline the offer from {player}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>拒绝 {player} 的报价</translation>
    </message>
    <message>
        <source>Take the offer back</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>撤回报价</translation>
    </message>
    <message>
        <source>Ask to trade</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>要求交易</translation>
    </message>
    <message>
        <source>Don&apos;t trade</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>不交易</translation>
    </message>
    <message>
        <source>everyone</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Offer {give} as a gift (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>向 {player} 赠送{give}</translation>
    </message>
    <message>
        <source>Ask for {want} as a gift (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>向 {player} 索取{want}</translation>
    </message>
    <message>
        <source>Offer {give} for {want} (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>用{give}向 {player} 换{want}</translation>
    </message>
    <message>
        <source>Current edition</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>新版</translation>
    </message>
    <message>
        <source>Older edition, with a duel for two</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>旧版（含双人对决）</translation>
    </message>
    <message>
        <source>Three fields and blind trades</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>三块田与暗牌交易</translation>
    </message>
    <message>
        <source>Passes through the deck</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>牌堆轮数</translation>
    </message>
    <message>
        <source>The match ends when the deck has run out this many times.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>牌堆摸完这么多次后，对局结束。</translation>
    </message>
    <message>
        <source>As usual</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>照常</translation>
    </message>
    <message>
        <source>Deck and turn</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>牌堆与回合</translation>
    </message>
    <message>
        <source>Decides the beans in the deck, the number of fields and the steps of a turn.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>决定牌堆里的豆子、田地的数量和回合的步骤。</translation>
    </message>
    <message>
        <source>Protect single beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>保护单张豆子</translation>
    </message>
    <message>
        <source>One kind in two fields</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>同种豆子可种两块田</translation>
    </message>
    <message>
        <source>Otherwise a bean must join its own kind.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>关闭时，同一种豆子必须种在一起。</translation>
    </message>
    <message>
        <source>Gifts</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>赠送</translation>
    </message>
    <message>
        <source>One side of a trade may be empty.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>交易的其中一方可以不给牌。</translation>
    </message>
    <message>
        <source>Your own hand</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>自己的手牌</translation>
    </message>
    <message>
        <source>How much of your own hand you may look at.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>自己的手牌可以看多少。</translation>
    </message>
    <message>
        <source>All cards</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Only the front card and those just drawn</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>只有最前面和刚摸到的牌</translation>
    </message>
    <message>
        <source>Red beans pay</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>红豆的收益</translation>
    </message>
    <message>
        <source>The long scale needs coins from a bank.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>较长的收益表需要由银行支付金币。</translation>
    </message>
    <message>
        <source>1 to 4 coins for 2 to 5 beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>2 到 5 张换 1 到 4 枚金币</translation>
    </message>
    <message>
        <source>1 to 6 coins for 3 to 8 beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>3 到 8 张换 1 到 6 枚金币</translation>
    </message>
    <message>
        <source>Coins come from</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>金币来源</translation>
    </message>
    <message>
        <source>Cards that turn into coins leave the deck, so each pass is shorter than the last.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>变成金币的牌会离开牌堆，所以每一轮都比上一轮短。</translation>
    </message>
    <message>
        <source>The harvested cards</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>收割的牌</translation>
    </message>
    <message>
        <source>A bank</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>银行</translation>
    </message>
    <message>
        <source>A tie goes to</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>平局时的赢家</translation>
    </message>
    <message>
        <source>Who wins when several players have the most coins.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>多位玩家的金币并列最多时，由谁获胜。</translation>
    </message>
    <message>
        <source>The latest in turn order</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>座次最后的人</translation>
    </message>
    <message>
        <source>The biggest hand</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>手牌最多的人</translation>
    </message>
    <message>
        <source>All who are tied</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>并列者共同获胜</translation>
    </message>
    <message>
        <source>Eight kinds of bean, for 3 to 5 players.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>八种豆子，适合 3 到 5 人。</translation>
    </message>
    <message>
        <source>More kinds of bean and a third field to buy, for 2 to 7 players. Two play without trading.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>豆子种类更多，还能买第三块田，适合 2 到 7 人。两人玩时没有交易。</translation>
    </message>
    <message>
        <source>A long house variant for 2 to 7. One pass takes about 65 turns, three passes up to 200.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>耗时较长的民间玩法，适合 2 到 7 人。一轮约 65 回合，三轮可达 200 回合。</translation>
    </message>
    <message>
        <source>The current edition is for 3 to 5 players.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>新版适用于 3 到 5 人。</translation>
    </message>
    <message>
        <source>Deal!</source>
        <comment>a trade is agreed</comment>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>成交！</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <comment>through the deck</comment>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>第 {number}/{count} 轮</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>弃牌洗成了新的牌堆。</translation>
    </message>
    <message>
        <source>The last pass</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>最后一轮</translation>
    </message>
    <message>
        <source>The deck has run out for the last time.</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>最后一轮的牌堆摸完了。</translation>
    </message>
    <message>
        <source>Top price!</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>最高价！</translation>
    </message>
    <message>
        <source>Harvest</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>收割</translation>
    </message>
    <message>
        <source>Takes the lead</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>取得领先</translation>
    </message>
    <message>
        <source>These rules have no face-down trades.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>这套规则不能交易暗牌。</translation>
    </message>
    <message>
        <source>That is too many cards to ask for.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>要求的牌太多了。</translation>
    </message>
    <message>
        <source>The offer doesn&apos;t ask for that bean.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>这个报价没有要这种豆子。</translation>
    </message>
    <message>
        <source>{bean}, at the front</source>
        <extracomment>games/bohnanza/table/cards.py</extracomment>
        <translation>{bean}，最前面</translation>
    </message>
    <message>
        <source>{bean}, number {place} from the front</source>
        <extracomment>games/bohnanza/table/cards.py</extracomment>
        <translation>{bean}，从前面数第 {place} 张</translation>
    </message>
    <message>
        <source>Plant</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>播种</translation>
    </message>
    <message>
        <source>Trade</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>交易</translation>
    </message>
    <message numerus="yes">
        <source>Draw {n} cards to the back of the hand.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>摸 {n} 张牌，排到手牌最后面。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>摸牌</translation>
    </message>
    <message>
        <source>The front card must be planted. The next one may follow.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>最前面的牌必须种下，下一张可种可不种。</translation>
    </message>
    <message>
        <source>Turn up two cards. Keep them or trade them, and hand cards too.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>翻开两张牌，可以留下或拿来交易；手牌也能交易。</translation>
    </message>
    <message>
        <source>Plant the rest</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>种下所得</translation>
    </message>
    <message>
        <source>Every bean that was kept or received must be planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>留下或换来的豆子必须全部种下。</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>处理余牌</translation>
    </message>
    <message>
        <source>Plant or discard each bean that the opponent left.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>对手留下的豆子，每张都要种下或弃掉。</translation>
    </message>
    <message>
        <source>Plant one or two cards from the front. Then one card may be discarded.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>从最前面种一到两张牌，之后可以弃一张牌。</translation>
    </message>
    <message>
        <source>Turn up</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>翻牌</translation>
    </message>
    <message>
        <source>Turn up three cards; matching top discards join them. Plant any, and leave the rest.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>翻开三张牌，弃牌堆顶的同种豆子也一并加入。想种的种下，其余留给对手。</translation>
    </message>
    <message>
        <source>The front card must be planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>最前面的牌必须种下。</translation>
    </message>
    <message>
        <source>Plant more</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>加种</translation>
    </message>
    <message>
        <source>Any other hand cards may follow, if they fit without a harvest.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>其他手牌只要不用收割就种得下，都可以加种。</translation>
    </message>
    <message>
        <source>Draw two cards. They may be planted if they fit, the last one first.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>摸两张牌。种得下就可以种，后摸到的先种。</translation>
    </message>
    <message>
        <source>Each player may make one offer. The first deal ends the step, and is planted at once.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>每位玩家可报价一次。一有成交，这个步骤就结束，豆子立刻种下。</translation>
    </message>
    <message>
        <source>Harvest</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>收割</translation>
    </message>
    <message>
        <source>Harvest any fields. An empty hand then draws five cards.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>可收割任意田地。之后若没有手牌，就摸五张。</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards left</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>剩 {n} 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deck: {n} cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>牌堆：{n} 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discards: {n} cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>弃牌堆：{n} 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Discards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>弃牌堆</translation>
    </message>
    <message>
        <source>Top discard: {bean}</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>弃牌堆顶：{bean}</translation>
    </message>
    <message>
        <source>Face-up cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>翻开的牌</translation>
    </message>
    <message>
        <source>Beans to plant: {beans}</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>待种的豆子：{beans}</translation>
    </message>
    <message>
        <source>No field takes {bean}. Make room:</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>没有田能种{bean}，请腾出一块：</translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>收割{beans}，得 {n} 枚金币</numerusform>
        </translation>
    </message>
    <message>
        <source>Offer in the making</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>正在编辑的报价</translation>
    </message>
    <message>
        <source>Tap the beans you want:</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>点击你想要的豆子：</translation>
    </message>
    <message>
        <source>Offer to {player}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>向 {player} 报价</translation>
    </message>
    <message>
        <source>Counter-offer to {player}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>向 {player} 还价</translation>
    </message>
    <message>
        <source>To</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>对象</translation>
    </message>
    <message>
        <source>{side}: {bean}. Tap to take it out.</source>
        <comment>side is “I give” or “I want”</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{side}：{bean}。点击可移除。</translation>
    </message>
    <message>
        <source>{player} gives</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} 给</translation>
    </message>
    <message>
        <source>Tap beans below</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>点击下方的豆子</translation>
    </message>
    <message>
        <source>Drag or tap your cards</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>拖动或点击你的牌</translation>
    </message>
    <message>
        <source>needs {count}</source>
        <comment>beans that a field lacks for its next coin; very short</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>差 {count} 张</translation>
    </message>
    <message>
        <source>Hand cards can be traded too, which clears awkward beans out of the way. Offer your Blue for a Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>手牌也能交易，正好清掉碍事的豆子。报价用你的蓝豆换一张黄豆吧。</translation>
    </message>
    <message>
        <source>Four Red beans would pay 3 coins, and a fifth makes it 4. You may harvest at any time by tapping a field, so wait until you need the room.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>四张红豆值 3 枚金币，五张就值 4 枚。点击田地随时都能收割，所以等需要空位时再收吧。</translation>
    </message>
    <message>
        <source>Between others</source>
        <comment>heading: offers</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>其他人之间</translation>
    </message>
    <message>
        <source>No offers are open</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>目前没有报价</translation>
    </message>
    <message>
        <source>nothing</source>
        <comment>one side of a gift</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>button: make a counter-offer</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>还价</translation>
    </message>
    <message>
        <source>No extra harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>不必多收割</translation>
    </message>
    <message>
        <source>Pick beans for each side. Leave one empty for a gift.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>选好双方要给的豆子。一边留空就是赠送。</translation>
    </message>
    <message>
        <source>Pick at least one card for each side.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>双方都至少要选一张牌。</translation>
    </message>
    <message>
        <source>{player} has {beans} face up. Tap one to bid for it, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>{player} 翻开了{beans}。点击一张来出价，或直接继续。</translation>
    </message>
    <message>
        <source>Nobody takes the offer.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>没有人接受这个报价。</translation>
    </message>
    <message>
        <source>Tap to see the prices.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>点击可查看收益。</translation>
    </message>
    <message>
        <source>Yet to be seen</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>尚未出现</translation>
    </message>
    <message>
        <source>third field {coins:+}</source>
        <comment>coins spent, in a list of coins earned</comment>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>第三块田 {coins:+}</translation>
    </message>
    <message>
        <source>Give it face up</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>以明牌给出</translation>
    </message>
    <message>
        <source>Give it face down</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>以暗牌给出</translation>
    </message>
    <message>
        <source>{player} wants</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} 要</translation>
    </message>
    <message>
        <source>Give {bean}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>给出{bean}</translation>
    </message>
    <message>
        <source>Ask for {bean}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>想要{bean}</translation>
    </message>
    <message>
        <source>Back to the offers</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>返回报价列表</translation>
    </message>
    <message>
        <source>Empty the offer</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>清空报价</translation>
    </message>
    <message>
        <source>{player} agrees</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} 同意</translation>
    </message>
    <message>
        <source>Send offer</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>发送报价</translation>
    </message>
    <message>
        <source>Set aside</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>待种</translation>
    </message>
    <message>
        <source>Front: planted first</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>最前面：先种</translation>
    </message>
    <message>
        <source>{player}, set aside: {beans}</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player} 待种：{beans}</translation>
    </message>
    <message numerus="yes">
        <source>{player}: {n} coins</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}：{n} 枚金币</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}: peek</source>
        <comment>button: look at one&apos;s own hand</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player}：看牌</translation>
    </message>
    <message>
        <source>Harvest</source>
        <comment>button</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>收割</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>a field pays all it can</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>已满</translation>
    </message>
    <message numerus="yes">
        <source>{n} more pay {coins}</source>
        <comment>beans</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>再 {n} 张
得 {coins} 枚</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}, field {number}: empty</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player} 的 {number} 号田：空田</translation>
    </message>
    <message numerus="yes">
        <source>{player}, field {number}: {beans}, worth {n} coins. {outlook}</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player} 的 {number} 号田：{beans}，值 {n} 枚金币。{outlook}</numerusform>
        </translation>
    </message>
    <message>
        <source>It can&apos;t pay more.</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>收益已到顶。</translation>
    </message>
    <message numerus="yes">
        <source>{n} more beans make it {coins}.</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>再种 {n} 张就值 {coins} 枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>On a bot&apos;s turn, wait for me</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>在电脑的回合等我</translation>
    </message>
    <message>
        <source>Other offers are passed over. Play always waits once you have asked to trade.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>其他报价会直接跳过。只要你要求过交易，游戏就一定会等你。</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>每次都等</translation>
    </message>
    <message>
        <source>New here?</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>第一次来？</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>学{game}</translation>
    </message>
    <message>
        <source>Meet your opponents</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>认识对手</translation>
    </message>
    <message>
        <source>marked as useful now</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>标记为现在有用</translation>
    </message>
    <message>
        <source>Buttons: {names}</source>
        <comment>read aloud</comment>
        <extracomment>ui/table/narrator.py</extracomment>
        <translation>按钮：{names}</translation>
    </message>
    <message>
        <source>Look back</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>回看前面的步骤</translation>
    </message>
    <message>
        <source>For a useful offer, or a face-up bean that I grow</source>
        <extracomment>stored in old records</extracomment>
        <translation>有合适的报价，或翻出我在种的豆子时</translation>
    </message>
    <message>
        <source>Only for a useful offer</source>
        <extracomment>stored in old records</extracomment>
        <translation>只在有合适的报价时</translation>
    </message>
    <message>
        <source>Plant for me</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>自动种豆</translation>
    </message>
    <message>
        <source>Only a bean that must be planted and has one sensible place. Nothing is ever harvested for you.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>只限非种不可、且只有一个合理位置的豆子。绝不会替你收割。</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Beans kept or received in trading</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>交易时留下或换来的豆子</translation>
    </message>
    <message>
        <source>Those, and the front card</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>交易的豆子和最前面的手牌</translation>
    </message>
    <message>
        <source>No offer was of use.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>没有合适的报价。</translation>
    </message>
    <message>
        <source>No further bean fits.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>没有其他种得下的豆子。</translation>
    </message>
    <message>
        <source>It had one sensible place.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>只有一个合理的位置。</translation>
    </message>
    <message>
        <source>You may plant the next card too. It is another Red, so add it to the same field.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>下一张牌也可以种。又是红豆，把它种到同一块田吧。</translation>
    </message>
    <message>
        <source>The foot of a card shows its prices: 2 Red beans pay 1 coin, 3 pay 2, and so on. Under each field you see what it pays now.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>牌的底部标着收益：2 张红豆换 1 枚金币，3 张换 2 枚，以此类推。每块田的下方会显示它现在值多少。</translation>
    </message>
    <message>
        <source>Two cards have been turned up. They are yours, and you must plant them unless you trade them away.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>翻开了两张牌。它们是你的，没交易出去就得自己种。</translation>
    </message>
    <message>
        <source>A neighbour offers a Red for your Blue. That grows your field, so accept.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>邻居想用红豆换你的蓝豆。正好能种进你的田，接受吧。</translation>
    </message>
    <message>
        <source>A deal! Now end trading. You keep the Soy that is still face up.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>成交！现在结束交易。桌上那张黄豆就归你了。</translation>
    </message>
    <message>
        <source>Everything set aside must now be planted. Add the Red to its field.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>待种的豆子现在都得种下。把红豆种进红豆田。</translation>
    </message>
    <message>
        <source>Add the other Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>把另一张黄豆也种下。</translation>
    </message>
    <message>
        <source>Your turn ends with drawing three cards, to the back of your hand.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>回合最后要摸三张牌，排到手牌的最后面。</translation>
    </message>
    <message>
        <source>On another player&apos;s turn you can trade with that player. Here is a fourth Red: take it.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>在别人的回合，你可以和那位玩家交易。第四张红豆来了，收下吧。</translation>
    </message>
    <message>
        <source>Plant your new bean.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>种下刚拿到的豆子。</translation>
    </message>
    <message>
        <source>When a bean fits no field, you must harvest one, even for nothing. Trade ahead to avoid that!</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>豆子没有田可种时，就必须收割一块田，即使一分钱也拿不到。提前交易就能避免！</translation>
    </message>
    <message>
        <source>This match ends when the deck runs out, and all fields are then harvested. Play on!</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>这场对局在牌堆摸完时结束，届时所有的田都会收割。继续玩吧！</translation>
    </message>
    <message>
        <source>Everyone</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Nothing to plant</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>不必种豆</translation>
    </message>
    <message numerus="yes">
        <source>Must harvest {beans}: {n} coins</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>
            <numerusform>须收割{beans}：{n} 金币</numerusform>
        </translation>
    </message>
    <message>
        <source>May force a harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>可能被迫收割</translation>
    </message>
    <message>
        <source>Grows a field</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>可种进现有的田</translation>
    </message>
    <message>
        <source>No harvest needed</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>不必收割</translation>
    </message>
    <message>
        <source>{by} → {to}: offers {give} as a gift.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}：想赠送{give}。</translation>
    </message>
    <message>
        <source>{by} → {to}: asks for {want} as a gift.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}：想索取{want}。</translation>
    </message>
    <message>
        <source>{by} → {to}: offers {give} for {want}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}：想用{give}换{want}。</translation>
    </message>
    <message>
        <source>No deal</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>未成交</translation>
    </message>
    <message>
        <source>Awaits an answer</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>等待回复</translation>
    </message>
    <message>
        <source>You don&apos;t hold that</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>你没有这些牌</translation>
    </message>
    <message>
        <source>No offers yet</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>还没有报价</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>第 {number}/{count} 页</translation>
    </message>
    <message>
        <source>Make an offer</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>我要报价</translation>
    </message>
    <message>
        <source>{player} counters</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>{player} 还价</translation>
    </message>
    <message>
        <source>gives</source>
        <comment>before pictures of beans; five letters fit</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>给</translation>
    </message>
    <message>
        <source>wants</source>
        <comment>before pictures of beans; five letters fit</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>要</translation>
    </message>
    <message>
        <source>Counter the offer from {player}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>向 {player} 还价</translation>
    </message>
    <message>
        <source>Accept: {offer}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>接受：{offer}</translation>
    </message>
    <message>
        <source>Change it</source>
        <comment>button: an offer that was declined</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>修改</translation>
    </message>
    <message>
        <source>That field belongs to another player.</source>
        <extracomment>games/bohnanza/table/planting.py</extracomment>
        <translation>这是别人的田。</translation>
    </message>
    <message numerus="yes">
        <source>Buy a third field for {n} coins?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>要花 {n} 枚金币买第三块田吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>购买</translation>
    </message>
    <message>
        <source>Keep trading open</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>等我交易</translation>
    </message>
    <message>
        <source>Declines: {player} would gain more by it.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒绝：{player} 得到的好处更多。</translation>
    </message>
    <message>
        <source>Trading will wait</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>交易会等你</translation>
    </message>
    <message numerus="yes">
        <source>Buy: {n} coins</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>购买：{n} 金币</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn begins by planting the front card. Drag it to the lit field, or tap one and then the other.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>回合一开始，先种下最前面的牌。把它拖到发亮的田，或先点牌再点田。</translation>
    </message>
    <message>
        <source>A field holds one kind only. Start the second field with a Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>一块田只能种一种豆子。把黄豆种到第二块田。</translation>
    </message>
    <message numerus="yes">
        <source>Must harvest {n} fields</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>
            <numerusform>须收割 {n} 块田</numerusform>
        </translation>
    </message>
    <message>
        <source>Must harvest a full field</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>须收割已满的田</translation>
    </message>
    <message>
        <source>Spares a harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>可免去一次收割</translation>
    </message>
    <message>
        <source>{player}: {text}</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player}：{text}</translation>
    </message>
    <message>
        <source>{player} is playing. Trading will wait for you.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>轮到 {player}。交易时会等你。</translation>
    </message>
    <message>
        <source>{player} is playing.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>轮到 {player}。</translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>要收割{beans}，换 {n} 枚金币吗？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins, and plant {bean}?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>要收割{beans}，换 {n} 枚金币，再种下{bean}吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Plant {bean}</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>种下{bean}</translation>
    </message>
    <message>
        <source>Turn up cards</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>翻牌</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>摸牌</translation>
    </message>
    <message>
        <source>Go on to trading</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>进入交易</translation>
    </message>
    <message>
        <source>Choose a field to harvest.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>选一块田收割。</translation>
    </message>
    <message>
        <source>Choose a field for {bean}.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>选一块田种{bean}。</translation>
    </message>
    <message>
        <source>Plant your front card.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>种下最前面的牌。</translation>
    </message>
    <message>
        <source>You may discard one card.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>你可以弃一张牌。</translation>
    </message>
    <message>
        <source>You may plant the next card, then discard one.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>你可以再种下一张，之后可弃一张牌。</translation>
    </message>
    <message>
        <source>You may plant the next card too.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>下一张牌也可以种。</translation>
    </message>
    <message>
        <source>Plant these beans, in any order.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>种下这些豆子，顺序不限。</translation>
    </message>
    <message>
        <source>Tap a field to harvest it, or end the turn.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>点击田地来收割，或结束回合。</translation>
    </message>
    <message>
        <source>You may plant the card drawn last.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>你可以种下最后摸到的牌。</translation>
    </message>
    <message>
        <source>Plant any beans you like, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>种下想种的豆子，或直接继续。</translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>接受</translation>
    </message>
    <message>
        <source>The raised cards would go. Tap another to give it instead.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>将给出凸起的牌。点击其他牌可以替换。</translation>
    </message>
    <message>
        <source>Decline all</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>全部拒绝</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>不了，谢谢</translation>
    </message>
    <message>
        <source>Done trading</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>交易完毕</translation>
    </message>
    <message>
        <source>Enter the deal. Both sides then agree.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>填好交易内容，再由双方同意。</translation>
    </message>
    <message>
        <source>Tap the offer to pick which of your cards to give.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>点击报价，选择要给出哪些牌。</translation>
    </message>
    <message>
        <source>Trade, or end trading and plant {beans}.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>进行交易，或结束交易并种下{beans}。</translation>
    </message>
    <message>
        <source>Accept the offer, or decline it.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>接受或拒绝这个报价。</translation>
    </message>
    <message>
        <source>Accept an offer, or make your own.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>接受报价，或自己提一个。</translation>
    </message>
    <message>
        <source>Make an offer, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>报价，或直接继续。</translation>
    </message>
    <message>
        <source>A tie goes to the player latest in turn order.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>平局时，座次最后的玩家获胜。</translation>
    </message>
    <message>
        <source>A tie goes to the player with the most cards in hand.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>平局时，手牌最多的玩家获胜。</translation>
    </message>
    <message>
        <source>Players who tie share the win.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>并列的玩家共同获胜。</translation>
    </message>
    <message>
        <source>Turn: {player}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 的回合</translation>
    </message>
    <message numerus="yes">
        <source>{player} draws {n} cards.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{player} 摸了 {n} 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} plants {bean}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 种下{bean}。</translation>
    </message>
    <message numerus="yes">
        <source>{player} harvests {beans} for {n} coins.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{player} 收割{beans}，得 {n} 枚金币。</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} buys a third field.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 买了第三块田。</translation>
    </message>
    <message>
        <source>{player} discards {bean}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 弃掉{bean}。</translation>
    </message>
    <message>
        <source>From the discards: {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>来自弃牌堆：{beans}。</translation>
    </message>
    <message>
        <source>{player} turns up {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 翻开{beans}。</translation>
    </message>
    <message>
        <source>{player} declines.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 拒绝了。</translation>
    </message>
    <message>
        <source>{player} takes an offer back.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 撤回报价。</translation>
    </message>
    <message>
        <source>{player} asks to trade.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 要求交易。</translation>
    </message>
    <message>
        <source>{player} keeps {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 留下{beans}。</translation>
    </message>
    <message>
        <source>Deal: {by} gives {give}, {taker} gives {want}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>成交：{by} 给出{give}，{taker} 给出{want}。</translation>
    </message>
    <message>
        <source>Gift, {by} → {to}: {beans}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} 把{beans}送给 {to}。</translation>
    </message>
    <message>
        <source>Winner: {player}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>赢家：{player}</translation>
    </message>
    <message>
        <source>Winners: {players}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>赢家：{players}</translation>
    </message>
    <message>
        <source>{cards} beans pay {coins} coins</source>
        <comment>two lists of numbers</comment>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{cards} 张分别可换 {coins} 枚金币</translation>
    </message>
    <message numerus="yes">
        <source>{n} coins</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{n} 枚金币</numerusform>
        </translation>
    </message>
    <message>
        <source>Coins by bean: {beans}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>金币明细：{beans}</translation>
    </message>
    <message>
        <source>Trades made</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>成交次数</translation>
    </message>
    <message>
        <source>There is no need to ask now.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>现在不需要提出要求。</translation>
    </message>
    <message>
        <source>Nobody is waiting for your answer.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>没有人在等你回复。</translation>
    </message>
    <message>
        <source>Trading isn&apos;t open now.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>现在不能交易。</translation>
    </message>
    <message>
        <source>You can have three offers standing. Take one back first.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>最多只能同时提出三个报价，请先撤回一个。</translation>
    </message>
    <message>
        <source>That offer isn&apos;t open to you.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>这个报价不是向你提的。</translation>
    </message>
    <message>
        <source>Those cards aren&apos;t yours to trade.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>你不能拿这些牌交易。</translation>
    </message>
    <message>
        <source>Choose another player to trade with.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>请选另一位玩家交易。</translation>
    </message>
    <message>
        <source>An offer needs at least one card.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>报价至少要有一张牌。</translation>
    </message>
    <message>
        <source>Only flips, and keeps the hand for later.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>只翻牌，手牌留到之后再用。</translation>
    </message>
    <message>
        <source>Plays this round.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>参加这一局。</translation>
    </message>
    <message>
        <source>Sits this round out.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>这一局不参加。</translation>
    </message>
    <message>
        <source>Shows a whole month for a sure win.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>亮出同月四张，稳稳获胜。</translation>
    </message>
    <message>
        <source>Lets the round begin.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>让这一局开始。</translation>
    </message>
    <message>
        <source>Counts the cup as an animal.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>把菊上杯当作种牌。</translation>
    </message>
    <message>
        <source>Counts the cup as two junk.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>把菊上杯当作两张皮牌。</translation>
    </message>
    <message>
        <source>Shakes {flower}: it costs no turn, and doubles a win.</source>
        <extracomment>stored in old records</extracomment>
        <translation>用{flower}摇牌：不占回合，赢了还能翻倍。</translation>
    </message>
    <message>
        <source>Bombs {flower}: that takes all four, steals junk and doubles a win.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>用{flower}扔炸弹：四张全吃，还能抢皮牌，赢了翻倍。</translation>
    </message>
    <message>
        <source>Lays down a joker, which costs no card.</source>
        <extracomment>stored in old records</extracomment>
        <translation>打出鬼牌，手牌不会因此减少。</translation>
    </message>
    <message>
        <source>Takes the ppeok of {flower}, which steals junk.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>收下{flower}的叠牌，还能抢皮牌。</translation>
    </message>
    <message>
        <source>Plays: this hand won {chance:.0%} of the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>参加：模拟中，这手牌赢的概率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>Sits out: this hand lost {chance:.0%} of the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>不参加：模拟中，这手牌输的概率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>Hides a whole month: playing it out did better in the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>不亮出同月四张：模拟中继续打的结果更好。</translation>
    </message>
    <message>
        <source>Takes {card}: with no bright, a loss could cost double.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>吃{card}：没有光牌的话，输了可能要付双倍。</translation>
    </message>
    <message>
        <source>Go</source>
        <comment>play on in Go-Stop</comment>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Go</translation>
    </message>
    <message>
        <source>Only flip</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>只翻牌</translation>
    </message>
    <message>
        <source>Play this round</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>参加这一局</translation>
    </message>
    <message>
        <source>Sit out</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>不参加</translation>
    </message>
    <message>
        <source>Show and win</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>亮牌获胜</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>继续打</translation>
    </message>
    <message>
        <source>Count it as an animal</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>当作种牌</translation>
    </message>
    <message>
        <source>Count it as two junk</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>当作两张皮牌</translation>
    </message>
    <message>
        <source>The seven-point joker needs at least one joker.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>要使用七分鬼牌，至少得有一张鬼牌。</translation>
    </message>
    <message>
        <source>In Go-Stop a capture is chosen after the flip.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>在 Go-Stop 中，翻牌之后才选择吃哪张。</translation>
    </message>
    <message>
        <source>That takes three cards of one month in the hand.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>手上要有三张同月份的牌才行。</translation>
    </message>
    <message>
        <source>A month can be shaken only once.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>同一个月份只能摇牌一次。</translation>
    </message>
    <message>
        <source>You can&apos;t shake while the fourth card is on the field.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>第四张在场上时不能摇牌。</translation>
    </message>
    <message>
        <source>A bomb needs the fourth card on the field.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>第四张要在场上才能扔炸弹。</translation>
    </message>
    <message>
        <source>Only a bomb earns turns without a card.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>扔过炸弹，才能有不出牌的回合。</translation>
    </message>
    <message>
        <source>Shake {flower}</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>摇牌：{flower}</translation>
    </message>
    <message>
        <source>Bomb {flower}</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>炸弹：{flower}</translation>
    </message>
    <message>
        <source>Lay down {card}</source>
        <extracomment>stored in old records</extracomment>
        <translation>打出{card}</translation>
    </message>
    <message>
        <source>Capture cards to make scoring sets. Then stop and collect, or say go and play on for more.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>吃牌来凑成得分的牌型，然后选择收手（Stop）拿分，或喊 Go 继续争取更多。</translation>
    </message>
    <message>
        <source>Each further animal, ribbon or junk adds a point. Only the best set of brights counts.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>种牌、短册或皮牌每多一张加 1 分。光牌只计最高的牌型。</translation>
    </message>
    <message>
        <source>Steals {count}</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>抢 {count} 张</translation>
    </message>
    <message>
        <source>Special moves</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>特殊打法</translation>
    </message>
    <message>
        <source>Captures wait until after the flip. Some steal junk cards from each opponent, the cheapest first.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>翻牌之后才把牌吃进来。有些吃法能从每位对手那里抢皮牌，从价值最低的抢起。</translation>
    </message>
    <message>
        <source>A sweep counts only when it takes exactly two cards of different months.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>恰好吃掉两张不同月份的牌，才算清场。</translation>
    </message>
    <message>
        <source>A joker matches nothing, and goes straight to your captures as two junk. If you flip one, flip again.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>鬼牌不与任何牌配对，直接放进你吃到的牌里，算两张皮牌。翻到鬼牌就再翻一张。</translation>
    </message>
    <message>
        <source>After laying one down from your hand, draw a card and play as usual.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>从手上打出鬼牌后，补摸一张，再照常出牌。</translation>
    </message>
    <message>
        <source>Laying one down from your hand is your play, and you flip twice.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>从手上打出鬼牌就算出过牌，接着翻两张。</translation>
    </message>
    <message numerus="yes">
        <source>When your sets reach {n} points, you choose.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>
            <numerusform>牌型达到 {n} 分时，就要做出选择。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop, and you win the round. Say go, and you may choose again once your sets are worth more.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>收手，就赢得本局。喊 Go，则等牌型的分数增加后可以再选一次。</translation>
    </message>
    <message>
        <source>The winner of a round deals the next.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>每局的赢家下一局坐庄。</translation>
    </message>
    <message>
        <source>Little junk means 1 to {most}.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>“皮牌太少”是指 1 到 {most} 张。</translation>
    </message>
    <message>
        <source>Each loser pays the winner&apos;s score: the sets, plus the bonuses, times each doubling.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>每位输家都要支付赢家的得分：牌型分加上奖励分，再乘上各项倍数。</translation>
    </message>
    <message>
        <source>The winner scores the sets, plus the bonuses, times each doubling. Nobody pays.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>赢家的得分是牌型分加上奖励分，再乘上各项倍数。没有人需要支付。</translation>
    </message>
    <message>
        <source>A win by president or three ppeok pays a flat {points}, doubled only by nagari.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>靠总统或三次叠牌获胜，固定得 {points} 分，只有流局能让它翻倍。</translation>
    </message>
    <message>
        <source>A player forced out sells these cards to the two who joined, for {points} points each. Three of a month in that hand double the price.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>被迫退出的玩家把这些牌卖给加入的两人，每张 {points} 分。手上若有同月三张，价格翻倍。</translation>
    </message>
    <message>
        <source>Four to six players</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>四到六人</translation>
    </message>
    <message>
        <source>Only three play a round. The dealer must; the others join or sit out in turn, until two have joined.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>每局只有三人上场。庄家必须参加，其他人依次决定是否参加，直到有两人加入为止。</translation>
    </message>
    <message>
        <source>Drag your Silver Grass onto the Geese, or click one and then the other.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>把你的芒草拖到芒上雁，或依次点击这两张牌。</translation>
    </message>
    <message>
        <source>Cards score in sets, and you need 7 points to win. These three birds are worth 5, and ten junk 1.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>牌要凑成牌型才有分，7 分才能获胜。这三张鸟牌值 5 分，十张皮牌值 1 分。</translation>
    </message>
    <message>
        <source>A joker is two junk for free, and you draw a new card for it. Put it with your captures.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>鬼牌等于白拿两张皮牌，还能补摸一张。把它放进你吃到的牌里。</translation>
    </message>
    <message>
        <source>It is still your turn. Go for the Warbler with a Plum.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>还是你的回合。用梅花去吃梅上莺。</translation>
    </message>
    <message>
        <source>Ppeok! The flip was a plum too, so all three are stuck. Whoever has the fourth takes the stack.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>叠牌！翻出来的也是梅花，三张全卡在场上。谁有第四张，就能整叠收走。</translation>
    </message>
    <message>
        <source>You have the fourth. Take the stack, and watch: it steals junk from your opponent.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>第四张就在你手上。把整叠收走，注意看：还能从对手那里抢来皮牌。</translation>
    </message>
    <message>
        <source>You hold three pines and the fourth is on the field. Bomb it: that steals too, and doubles a win.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>你有三张松树，第四张在场上。扔炸弹吧：一样能抢皮牌，赢了还会翻倍。</translation>
    </message>
    <message>
        <source>Take the Cuckoo, your third bird.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>吃下藤上杜鹃，凑齐三张鸟牌。</translation>
    </message>
    <message>
        <source>Seven points! You may stop, or say go for a bonus. If your opponent then wins, you pay double, but that is far off. Say go.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>7 分了！你可以收手，也可以喊 Go 争取加分。之后若被对手赢走，你得付双倍，不过对手还差得远。喊 Go 吧。</translation>
    </message>
    <message>
        <source>To stop after a go, you need more points. The Cherry Ribbon completes your poetry ribbons.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>喊 Go 之后，分数要再增加才能收手。吃下樱短册，就能凑成红短。</translation>
    </message>
    <message>
        <source>Points to stop</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>收手所需分数</translation>
    </message>
    <message>
        <source>With two players. With more it is always 3.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>适用于两人对局。三人以上一律是 3 分。</translation>
    </message>
    <message>
        <source>Payment</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>支付方式</translation>
    </message>
    <message>
        <source>Each loser pays a share, or the winner just adds the largest share.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>每位输家各付一份，或只由赢家加上最大的那一份。</translation>
    </message>
    <message>
        <source>Each loser pays</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>每位输家支付</translation>
    </message>
    <message>
        <source>Only the winner scores</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>只有赢家得分</translation>
    </message>
    <message>
        <source>It counts as one animal or as two junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>可算一张种牌，或两张皮牌。</translation>
    </message>
    <message>
        <source>Whichever is better</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>取较有利者</translation>
    </message>
    <message>
        <source>Two junk</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>两张皮牌</translation>
    </message>
    <message>
        <source>Its owner chooses</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>由持有者决定</translation>
    </message>
    <message>
        <source>Shake at any time</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>随时可摇牌</translation>
    </message>
    <message>
        <source>Three of a month may be shaken even with the fourth on the field.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>即使第四张在场上，同月三张也能摇牌。</translation>
    </message>
    <message>
        <source>President</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>总统</translation>
    </message>
    <message>
        <source>When a hand is dealt a whole month.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>起手就拿到同月四张时。</translation>
    </message>
    <message>
        <source>Wins at once</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>立即获胜</translation>
    </message>
    <message>
        <source>Extra cards, each worth two junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>额外加入的牌，每张算两张皮牌。</translation>
    </message>
    <message>
        <source>Triple joker</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>三皮鬼牌</translation>
    </message>
    <message>
        <source>One joker is worth three junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>其中一张鬼牌算三张皮牌。</translation>
    </message>
    <message>
        <source>Jokers steal</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>鬼牌可抢牌</translation>
    </message>
    <message>
        <source>Laying one down takes a junk card from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>打出鬼牌时，从每位对手那里抢一张皮牌。</translation>
    </message>
    <message>
        <source>Joker in the hand</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>手上的鬼牌</translation>
    </message>
    <message>
        <source>What follows laying one down.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>打出之后要做什么。</translation>
    </message>
    <message>
        <source>Draw a card and play</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>补摸一张再出牌</translation>
    </message>
    <message>
        <source>Flip twice</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>翻两张</translation>
    </message>
    <message>
        <source>Jokers stick to a ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>鬼牌随叠牌卡住</translation>
    </message>
    <message>
        <source>A joker flipped just before a ppeok stays on the stack.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>叠牌前刚翻到的鬼牌，会一起留在那叠牌上。</translation>
    </message>
    <message>
        <source>Seven-point joker</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>七分鬼牌</translation>
    </message>
    <message>
        <source>One joker is no junk, but collects 7 points from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>其中一张鬼牌不算皮牌，而是向每位对手收 7 分。</translation>
    </message>
    <message>
        <source>Bonus for stopping</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>收手奖励</translation>
    </message>
    <message>
        <source>Added before any doubling.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>在翻倍之前计入。</translation>
    </message>
    <message>
        <source>Penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>惩罚</translation>
    </message>
    <message>
        <source>A loser pays more for having no bright, for little junk, or for calling go.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>输家没有光牌、皮牌太少或喊过 Go 时，要多付分数。</translation>
    </message>
    <message>
        <source>Empty pile</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>没吃到牌</translation>
    </message>
    <message>
        <source>A loser who captured nothing pays nothing.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>一张牌都没吃到的输家不必支付。</translation>
    </message>
    <message>
        <source>Taking your own ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>收回自己的叠牌</translation>
    </message>
    <message>
        <source>Junk cards stolen from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>从每位对手那里抢几张皮牌。</translation>
    </message>
    <message>
        <source>2 with two players, otherwise 1</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>两人时 2 张，否则 1 张</translation>
    </message>
    <message>
        <source>Taking a dealt stack</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>收下开局的三张</translation>
    </message>
    <message>
        <source>Sweep</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>清场</translation>
    </message>
    <message>
        <source>Which clearing of the field steals junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>哪种清场可以抢皮牌。</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>sweep</comment>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>任何清场</translation>
    </message>
    <message>
        <source>Only of two different cards</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>只限两张不同的牌</translation>
    </message>
    <message>
        <source>Quiet last turn</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>最后一手不抢牌</translation>
    </message>
    <message>
        <source>Jjok, ttadak and sweep steal nothing on the round&apos;s very last turn.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>每局的最后一手，贴牌、连吃和清场都不能抢牌。</translation>
    </message>
    <message>
        <source>Opening bonus</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>首回合奖励</translation>
    </message>
    <message>
        <source>A ppeok or ttadak on a player&apos;s first turn is paid at once.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>在自己的第一个回合叠牌或连吃，立刻得分。</translation>
    </message>
    <message>
        <source>Three ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>三次叠牌</translation>
    </message>
    <message>
        <source>A player&apos;s third ppeok wins the round.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>第三次叠牌的玩家直接赢得本局。</translation>
    </message>
    <message>
        <source>Selling brights</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>出售光牌</translation>
    </message>
    <message>
        <source>With four or more players, those forced out are paid for their best cards.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>四人以上时，被迫退出的玩家可以凭手上的好牌收取分数。</translation>
    </message>
    <message>
        <source>Standard, with penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>标准（有惩罚）</translation>
    </message>
    <message>
        <source>The losers pay the winner, and penalties double what they owe.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>输家付分给赢家，受罚时要付双倍。</translation>
    </message>
    <message>
        <source>Friendly, no penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>友谊赛（无惩罚）</translation>
    </message>
    <message>
        <source>Only the winner scores. There are no penalties or side payments.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>只有赢家得分，没有惩罚，也没有额外的支付。</translation>
    </message>
    <message>
        <source>Plays</source>
        <comment>takes part in the round</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>参加</translation>
    </message>
    <message>
        <source>Must play</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>必须参加</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>不参加</translation>
    </message>
    <message>
        <source>Forced out</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>被迫退出</translation>
    </message>
    <message>
        <source>Sets</source>
        <comment>scoring combinations</comment>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>牌型</translation>
    </message>
    <message numerus="yes">
        <source>Counts as {n} junk</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>
            <numerusform>算 {n} 张皮牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Steals {n} junk cards from each opponent.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>从每位对手那里抢 {n} 张皮牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} steals from {victim}:</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 从 {victim} 那里抢到：</translation>
    </message>
    <message>
        <source>{players} play this round.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>本局由 {players} 上场。</translation>
    </message>
    <message>
        <source>{player} gets the field&apos;s joker. {card} replaces it.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 拿走场上的鬼牌，由{card}补上。</translation>
    </message>
    <message>
        <source>{player} draws a card.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 摸了一张牌。</translation>
    </message>
    <message>
        <source>{player} plays no card, and only flips.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 不出牌，只翻牌。</translation>
    </message>
    <message>
        <source>{player} counts the Sake Cup as two junk.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 把菊上杯当作两张皮牌。</translation>
    </message>
    <message>
        <source>{player} counts the Sake Cup as an animal.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 把菊上杯当作种牌。</translation>
    </message>
    <message>
        <source>A third or later go adds 1 and doubles.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>从第三次 Go 起，每次加 1 分并翻倍。</translation>
    </message>
    <message numerus="yes">
        <source>You can stop again only with {n} points.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>
            <numerusform>要达到 {n} 分才能再收手。</numerusform>
        </translation>
    </message>
    <message>
        <source>If an opponent stops first, you pay for two (go-bak).</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>若对手先收手，你要付两人份（Go 罚）。</translation>
    </message>
    <message>
        <source>If an opponent stops first, you score nothing.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>若对手先收手，你一分也拿不到。</translation>
    </message>
    <message>
        <source>Stop and score, or play on for more.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>收手拿分，或继续争取更多。</translation>
    </message>
    <message>
        <source>Go or stop?</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>喊 Go 还是收手？</translation>
    </message>
    <message>
        <source>Only three play a round. Is your hand worth it?</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>每局只有三人上场。你这手牌值得打吗？</translation>
    </message>
    <message>
        <source>You hold a whole month: show it to win at once, or play on.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>你有同月四张：可以亮牌立即获胜，也可以继续打。</translation>
    </message>
    <message>
        <source>You hold no whole month, so you play on.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>你没有同月四张，所以继续打。</translation>
    </message>
    <message>
        <source>The choice holds for the whole round.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>选定后，整局都不能更改。</translation>
    </message>
    <message>
        <source>Paid during the round</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>局中已支付</translation>
    </message>
    <message>
        <source>{player} scores</source>
        <extracomment>ui/table/count.py</extracomment>
        <translation>{player} 得分</translation>
    </message>
    <message>
        <source>{payer} pays {player}</source>
        <extracomment>ui/table/count.py</extracomment>
        <translation>{payer} 付给 {player}</translation>
    </message>
    <message>
        <source>Any five.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>任意五张。</translation>
    </message>
    <message>
        <source>Five brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>五光</translation>
    </message>
    <message>
        <source>Four brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>四光</translation>
    </message>
    <message>
        <source>Three brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>三光</translation>
    </message>
    <message>
        <source>One point less with the Rain Man.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>含小野道风则少 1 分。</translation>
    </message>
    <message>
        <source>Rainy three</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>雨三光</translation>
    </message>
    <message>
        <source>Three birds</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>五鸟</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>红短</translation>
    </message>
    <message>
        <source>Blue ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>青短</translation>
    </message>
    <message>
        <source>Plain ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>草短</translation>
    </message>
    <message>
        <source>Ten, counted by value.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>十张，按各牌所抵的张数计算。</translation>
    </message>
    <message>
        <source>Ppeok</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>叠牌</translation>
    </message>
    <message>
        <source>The flip matches the pair just made: all three stay as a stack.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>翻出的牌与刚配成的一对同月：三张叠在一起，留在场上。</translation>
    </message>
    <message>
        <source>Jjok</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>贴牌</translation>
    </message>
    <message>
        <source>The flip captures the card just played.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>翻出的牌吃掉刚打出的牌。</translation>
    </message>
    <message>
        <source>Ttadak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>连吃</translation>
    </message>
    <message>
        <source>The play and the flip take all four of a month.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>出牌加上翻牌，把同月四张全部吃下。</translation>
    </message>
    <message>
        <source>The field is cleared.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>场上的牌被吃光。</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Three of a month take the fourth: a win doubles, and two later turns are flips only.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>用同月三张吃第四张：赢了翻倍，之后有两个回合只翻牌。</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>摇牌</translation>
    </message>
    <message>
        <source>Three of a month are shown: a win doubles.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>亮出同月三张：赢了翻倍。</translation>
    </message>
    <message>
        <source>Ppeok taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>收叠牌</translation>
    </message>
    <message>
        <source>The fourth card takes the whole stack.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>第四张牌把整叠收走。</translation>
    </message>
    <message>
        <source>Own ppeok taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>自收叠牌</translation>
    </message>
    <message>
        <source>Stack taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>收下整叠</translation>
    </message>
    <message>
        <source>A hand dealt a whole month wins the round.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>起手拿到同月四张，直接赢得本局。</translation>
    </message>
    <message>
        <source>Nagari</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>流局</translation>
    </message>
    <message>
        <source>Nobody wins, and the next round counts double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>无人获胜，下一局分数翻倍。</translation>
    </message>
    <message>
        <source>A player forced out is paid for good cards.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>被迫退出的玩家凭好牌收取分数。</translation>
    </message>
    <message>
        <source>Paid at once, however the round ends.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>立刻支付，与本局胜负无关。</translation>
    </message>
    <message>
        <source>A point for each go</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>喊 Go 加分</translation>
    </message>
    <message>
        <source>Three goes or more</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>三次 Go 以上</translation>
    </message>
    <message>
        <source>Seven animals</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>七张种牌</translation>
    </message>
    <message>
        <source>Gwang-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>光罚</translation>
    </message>
    <message>
        <source>No bright against a win with brights: pays double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>赢家靠光牌得分，而自己没有光牌：付双倍。</translation>
    </message>
    <message>
        <source>Pi-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>皮罚</translation>
    </message>
    <message>
        <source>Little junk against a win with junk: pays double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>赢家靠皮牌得分，而自己皮牌太少：付双倍。</translation>
    </message>
    <message>
        <source>Go-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Go 罚</translation>
    </message>
    <message>
        <source>Called go and lost: pays for two.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>喊了 Go 却输掉：付两人份。</translation>
    </message>
    <message>
        <source>Spared</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>免付</translation>
    </message>
    <message>
        <source>The player who called go pays this share.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>这一份由喊 Go 的玩家支付。</translation>
    </message>
    <message>
        <source>Plays on for more, and risks it all.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>放手一搏，继续争取更多分数。</translation>
    </message>
    <message>
        <source>Goes by the clues alone.</source>
        <extracomment>games/hanabi/bots/greedy.py</extracomment>
        <translation>只按照提示行动。</translation>
    </message>
    <message>
        <source>Gives a clue: with all 8 tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>给提示：8 枚标记全满时不能弃牌。</translation>
    </message>
    <message>
        <source>Marks a 5: there is only one of each.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>提示一张 5：每种颜色只有一张。</translation>
    </message>
    <message>
        <source>Spends a token to tell {player} more about their cards.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>花一枚标记，让 {player} 更了解自己的牌。</translation>
    </message>
    <message>
        <source>Discards a card that is no longer needed, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>弃掉已经用不上的牌，换回一枚提示标记。</translation>
    </message>
    <message>
        <source>Discards the card that seems least needed, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>弃掉看来最用不上的牌，换回一枚提示标记。</translation>
    </message>
    <message>
        <source>Plays a card that the clues prove playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>打出一张从提示就能确定可出的牌。</translation>
    </message>
    <message>
        <source>Plays a clued card, expecting it to fit.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>打出一张被提示过的牌，估计接得上。</translation>
    </message>
    <message>
        <source>Discards the oldest unclued card, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>弃掉没被提示过的最旧一张牌，换回一枚提示标记。</translation>
    </message>
    <message>
        <source>Plays an unclued card, going by the game so far.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>根据目前的局势，打出一张没被提示过的牌。</translation>
    </message>
    <message>
        <source>{reason} In trial runs of the last turns, this scored {gain} more than the obvious move.</source>
        <comment>reason is a whole sentence; gain is a decimal number of points</comment>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{reason}模拟最后几个回合，这样比常规打法多得 {gain} 分。</translation>
    </message>
    <message>
        <source>Plays this card as {card}: a clue to another player makes sense only if that is what it is.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>把这张当作{card}打出：只有这样，给另一位玩家的提示才说得通。</translation>
    </message>
    <message>
        <source>Plays a card that must fit, given its clues and the cards in sight.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>打出一张牌：从提示和看得到的牌推断，它一定接得上。</translation>
    </message>
    <message>
        <source>Plays a card that should fit: by the conventions, the clues mean that it is playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>打出一张应该接得上的牌：按照约定，提示表示它可以出。</translation>
    </message>
    <message>
        <source>Takes a chance on a card that is {chance:.0%} likely to fit.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>赌一把：这张牌有 {chance:.0%} 的概率接得上。</translation>
    </message>
    <message>
        <source>Gives a clue that gets {cards} played.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>给出提示，让队友打出{cards}。</translation>
    </message>
    <message>
        <source>Points at {card}, which tells the holder of an earlier clued card to play that first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>提示{card}，暗示队友先打出之前被提示过的那张牌。</translation>
    </message>
    <message>
        <source>Points at {card}, which tells a player in between to play their newest unclued card first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>提示{card}，暗示中间的玩家先打出没被提示过的最新一张牌。</translation>
    </message>
    <message>
        <source>Saves {card}, which was next to be discarded.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>保住{card}，它原本是下一张会被弃掉的牌。</translation>
    </message>
    <message>
        <source>Stops {player} from playing a card that would fail.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>阻止 {player} 打出会失误的牌。</translation>
    </message>
    <message>
        <source>Points out {card}, which is playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>提示{card}，这张可以出。</translation>
    </message>
    <message>
        <source>Tells {player} more about cards that are still needed.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>让 {player} 更了解还用得上的牌。</translation>
    </message>
    <message>
        <source>Gives the most harmless clue: with all 8 tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>给最无害的提示：8 枚标记全满时不能弃牌。</translation>
    </message>
    <message>
        <source>Gives a clue to pass the turn, since a discard would cost more.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>用提示度过这回合，因为弃牌的代价更大。</translation>
    </message>
    <message>
        <source>The goal</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>游戏目标</translation>
    </message>
    <message>
        <source>On your turn, do one thing</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>轮到你时，三选一</translation>
    </message>
    <message>
        <source>Ratings</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>评价</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>看懂牌桌</translation>
    </message>
    <message>
        <source>Conventions</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>约定</translation>
    </message>
    <message>
        <source>You are all one team, putting on a fireworks show. Build a stack in each colour, from 1 up to 5.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>大家同属一队，要合力办一场烟花表演。把每种颜色的牌从 1 依次叠到 5。</translation>
    </message>
    <message>
        <source>Everyone holds {count} cards, facing away: you see every hand but your own. Only clues tell you about it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>每人拿 {count} 张牌，牌面朝外：别人的牌都看得到，唯独看不到自己的，只能靠提示得知。</translation>
    </message>
    <message>
        <source>There are {count} cards. Each colour has its own shape.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>共有 {count} 张牌。每种颜色都有自己的图形。</translation>
    </message>
    <message>
        <source>A colour has three 1s, two each of 2, 3 and 4, and only one 5.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>每种颜色的 1 有三张，2、3、4 各两张，5 只有一张。</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>给提示</translation>
    </message>
    <message>
        <source>Spend one of the team&apos;s {count} tokens. Name a colour or a number to one partner: all their cards that match are marked, so they also learn that the rest don&apos;t.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>花掉全队 {count} 枚标记中的一枚，向一位队友说出一种颜色或一个数字。符合的牌全都会标出来，所以对方也知道其余的牌不符合。</translation>
    </message>
    <message>
        <source>A clue may touch no card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>提示可以不点到任何牌。</translation>
    </message>
    <message>
        <source>A clue must touch at least one card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>提示至少要点到一张牌。</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>出牌</translation>
    </message>
    <message>
        <source>If it is the next number of its colour, it joins the stack. If not, it is discarded and the team takes a strike. Then draw a card. Finishing a stack wins a token back.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>如果正好是该颜色的下一个数字，就叠上去；否则这张牌弃掉，全队记一次失误。接着摸一张牌。完成一叠烟花可以拿回一枚标记。</translation>
    </message>
    <message>
        <source>You put your card on a stack, or start a new one. A wrong choice is a strike.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>你要自己选择放到哪一叠，或另起一叠。选错就算失误。</translation>
    </message>
    <message>
        <source>Playing a card gains a token, even when it fails.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>每次出牌都能拿回一枚标记，失误也一样。</translation>
    </message>
    <message>
        <source>The last card of the deck may be played unseen.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>牌堆的最后一张牌可以不看就直接打出。</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>弃牌</translation>
    </message>
    <message>
        <source>The card is gone for good, and the team wins a token back. Then draw a card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>这张牌不会再回来，全队拿回一枚标记。接着摸一张牌。</translation>
    </message>
    <message>
        <source>When the last card is drawn, everyone has one more turn, ending with the player who drew it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>最后一张牌被摸走后，每人还有一个回合，摸到它的人最后行动。</translation>
    </message>
    <message>
        <source>Each card on the stacks scores a point. Reaching {top} wins at once.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>叠上去的牌每张得 1 分。达到 {top} 分立即获胜。</translation>
    </message>
    <message>
        <source>The tags under a card are the clues that have touched it. New ones are gold.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>牌下方的标签是点到过它的提示，新的提示是金色的。</translation>
    </message>
    <message>
        <source>Your card backs show the numbers and colours that are still possible. Point at one for the details.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>你的牌背会显示还有可能的数字和颜色。指向一张牌可以查看详情。</translation>
    </message>
    <message>
        <source>A tick means playable, and a bin no longer needed. The settings choose how much they remember.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>对勾表示可以出，垃圾桶表示已经用不上。牌背要记住多少，可以在设置中选择。</translation>
    </message>
    <message>
        <source>The sign “!” marks a last copy. In the discards, it means that only one such card is left.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>“!”表示绝张，也就是仅剩的一张。在弃牌堆里，它表示这种牌只剩一张。</translation>
    </message>
    <message>
        <source>Before you give a clue, check what your partner already knows: point at their cards, or use the eye.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>给提示之前，先看看队友已经知道什么：指向对方的牌，或按眼睛图标。</translation>
    </message>
    <message>
        <source>These are agreements, not rules. They make each clue say more.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>这些是默契，不是规则，能让每个提示传达更多信息。</translation>
    </message>
    <message>
        <source>In this match the bots expect you to follow them.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>这场对局中，电脑会假定你遵守约定。</translation>
    </message>
    <message>
        <source>In this match the bots don&apos;t expect you to know them.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>这场对局中，电脑不会假定你懂约定。</translation>
    </message>
    <message>
        <source>Chop</source>
        <comment>the card that is next to be discarded</comment>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>弃牌位</translation>
    </message>
    <message>
        <source>Your oldest card with no clue. With nothing better to do, discard it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>你没被提示过的牌中最旧的那张。没有更好的选择时，就弃掉它。</translation>
    </message>
    <message>
        <source>Focus</source>
        <comment>the card that a clue is about</comment>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>焦点</translation>
    </message>
    <message>
        <source>A clue is about one card: the chop if it is touched, otherwise the newest card not clued before.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>每个提示只针对一张牌：点到弃牌位就是那一张，否则是首次被点到的牌中最新的一张。</translation>
    </message>
    <message>
        <source>Play or save</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>打出或保留</translation>
    </message>
    <message>
        <source>A clue means “play this”. On the chop it may instead mean “keep this”: a 5, a 2 or a last copy.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>提示的意思是“打这张”。若点在弃牌位，也可能是“留住这张”：5、2 或绝张。</translation>
    </message>
    <message>
        <source>Good touch</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>点优原则</translation>
    </message>
    <message>
        <source>Clue only cards that will be played. Then every clued card is worth keeping.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>只提示将来会打出的牌。这样一来，被提示过的牌都值得留着。</translation>
    </message>
    <message>
        <source>Prompt and finesse</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>暗示与飞牌</translation>
    </message>
    <message>
        <source>A clue on a card that is one step too high promises the missing card. If nobody else shows it, play your clued card that fits, or else your newest card with no clue.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>提示一张还差一步才能出的牌，等于保证缺的那张在某人手上。若在别人手上看不到，就打出你被提示过且符合的牌；没有的话，就打没被提示过的最新一张。</translation>
    </message>
    <message>
        <source>{card}. {player} knows: {known}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}。{player} 知道：{known}</translation>
    </message>
    <message>
        <source>Card {place} from the left ({known})</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>左起第 {place} 张（{known}）</translation>
    </message>
    <message>
        <source>any</source>
        <comment>colour or number</comment>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>皆有可能</translation>
    </message>
    <message>
        <source>colour: {suits}; number: {ranks}</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>颜色：{suits}；数字：{ranks}</translation>
    </message>
    <message>
        <source>Every 5 is a last copy.</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>每张 5 都是绝张。</translation>
    </message>
    <message>
        <source>A hanab.live game has 2 to 6 players.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live 的对局为 2 到 6 人。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>游戏已结束。</translation>
    </message>
    <message>
        <source>Unsupported variant: {name}</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>不支持的变体：{name}</translation>
    </message>
    <message>
        <source>Unsupported option: {name}</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>不支持的选项：{name}</translation>
    </message>
    <message>
        <source>The deck doesn&apos;t hold exactly the cards of this game.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>牌堆的内容与这款游戏的牌不符。</translation>
    </message>
    <message>
        <source>A clue can&apos;t name that colour or number.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>不能提示这个颜色或数字。</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express this game: its clue tokens follow other rules.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live 无法记录这场对局：提示标记的规则不同。</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express a card that was put on the wrong stack.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live 无法记录放错叠的牌。</translation>
    </message>
    <message>
        <source>hanab.live needs a game with at least one move.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live 需要至少走过一步的对局。</translation>
    </message>
    <message>
        <source>“{text}” isn&apos;t a Hanabi move.</source>
        <extracomment>games/hanabi/notation.py</extracomment>
        <translation>“{text}”不是《花火》的有效行动。</translation>
    </message>
    <message>
        <source>Suits</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>We know the conventions</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>我们懂约定</translation>
    </message>
    <message>
        <source>Bots expect people to follow the H-Group&apos;s level 1 conventions. Leave this off if that is new to you.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>电脑会假定真人玩家遵守 H-Group 的第 1 级约定。没听过的话，请保持关闭。</translation>
    </message>
    <message>
        <source>Every play wins a clue token</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>出牌就拿回提示标记</translation>
    </message>
    <message>
        <source>Zero</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>零分</translation>
    </message>
    <message>
        <source>The stacks still count</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>照样计分</translation>
    </message>
    <message>
        <source>Choose the stack</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>自己选择放哪一叠</translation>
    </message>
    <message>
        <source>Empty clues</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>空提示</translation>
    </message>
    <message>
        <source>Hand size</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>手牌张数</translation>
    </message>
    <message>
        <source>Usually 5 cards for two or three players, and 4 for four or five.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>通常两到三人时 5 张，四到五人时 4 张。</translation>
    </message>
    <message>
        <source>Usual</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>照常</translation>
    </message>
    <message>
        <source>One card more</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>多一张</translation>
    </message>
    <message>
        <source>One card less</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>少一张</translation>
    </message>
    <message>
        <source>Blind last card</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>盲打最后一张</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Clue tokens are scarce, and three strikes lose everything.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>提示标记很珍贵，三次失误就全盘皆输。</translation>
    </message>
    <message>
        <source>Family: more clues</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>家庭：提示更多</translation>
    </message>
    <message>
        <source>Every play wins a clue token, you choose the stack, and three strikes keep the score.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>出牌就拿回提示标记，要自己选择放哪一叠，三次失误后分数照算。</translation>
    </message>
    <message>
        <source>The starting player isn&apos;t at the table.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>起始玩家不在牌桌上。</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>还没轮到你。</translation>
    </message>
    <message>
        <source>That card isn&apos;t in your hand.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>这张牌不在你手上。</translation>
    </message>
    <message>
        <source>That stack hasn&apos;t been started.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>这一叠还没开始。</translation>
    </message>
    <message>
        <source>Under these rules you don&apos;t choose a stack.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>这套规则不需要选择放哪一叠。</translation>
    </message>
    <message>
        <source>You can&apos;t give a clue to yourself.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>不能给自己提示。</translation>
    </message>
    <message>
        <source>That player isn&apos;t at the table.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>这位玩家不在牌桌上。</translation>
    </message>
    <message>
        <source>No clue tokens are left. Discard a card to win one back.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>提示标记用完了。弃一张牌可以拿回一枚。</translation>
    </message>
    <message>
        <source>Dismal</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>惨不忍睹</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>乏善可陈</translation>
    </message>
    <message>
        <source>Decent</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>有模有样</translation>
    </message>
    <message>
        <source>Very good</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>相当精彩</translation>
    </message>
    <message>
        <source>Superb</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>惊艳全场</translation>
    </message>
    <message>
        <source>Legendary</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>传奇之作</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>完美无瑕</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>in place of a rating, after the third strike</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>演出失败</translation>
    </message>
    <message>
        <source>Last round</source>
        <comment>everybody has one more turn</comment>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>最后一轮</translation>
    </message>
    <message>
        <source>Everyone has one more turn.</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>每人还有一个回合。</translation>
    </message>
    <message>
        <source>Firework “{suit}”: finished</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>{suit}色烟花：完成</translation>
    </message>
    <message>
        <source>The team wins a clue token.</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>全队拿回一枚提示标记。</translation>
    </message>
    <message>
        <source>Best possible: {best}</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>最高可得：{best}</translation>
    </message>
    <message>
        <source>Strike!</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>失误！</translation>
    </message>
    <message>
        <source>A last copy is lost</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>失去一张绝张</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>{score} 分</translation>
    </message>
    <message>
        <source>What {player} knows of these cards</source>
        <extracomment>games/hanabi/table/arrangement.py</extracomment>
        <translation>{player} 对这些牌知道多少</translation>
    </message>
    <message>
        <source>Clue: {clue}</source>
        <comment>button</comment>
        <extracomment>games/hanabi/table/clue_menu.py</extracomment>
        <translation>提示：{clue}</translation>
    </message>
    <message>
        <source>Put the card on one of the stacks, or on an empty place.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>把牌放到其中一叠，或放到空位上。</translation>
    </message>
    <message>
        <source>A hand keeps its order.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>手牌不能调换顺序。</translation>
    </message>
    <message>
        <source>Put the card on the fireworks or on the discards.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>把牌放到烟花区或弃牌堆。</translation>
    </message>
    <message>
        <source>Hand of {player}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{player} 的手牌</translation>
    </message>
    <message>
        <source>newest</source>
        <comment>end of a hand</comment>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>最新</translation>
    </message>
    <message>
        <source>oldest</source>
        <comment>end of a hand</comment>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>最旧</translation>
    </message>
    <message>
        <source>See this hand as {player} knows it</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>以 {player} 的视角看这手牌</translation>
    </message>
    <message>
        <source>{card}. Clues: {clues}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}。提示：{clues}</translation>
    </message>
    <message>
        <source>{card}, last copy</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}，绝张</translation>
    </message>
    <message>
        <source>Card {place} from the left</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>左起第 {place} 张</translation>
    </message>
    <message>
        <source>{card}, playable</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}，可以出</translation>
    </message>
    <message>
        <source>{card}, no longer needed</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}，已用不上</translation>
    </message>
    <message>
        <source>The catch: you see your partner&apos;s cards, but never your own. Your partner sees yours.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>难就难在：你看得到队友的牌，却永远看不到自己的。队友则看得到你的牌。</translation>
    </message>
    <message>
        <source>So you give each other clues. A clue names one colour or one number, and costs a token.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>所以你们要互相给提示。一次提示说出一种颜色或一个数字，要花一枚标记。</translation>
    </message>
    <message>
        <source>Your partner has two 1s, and either can start a stack. Pick one of them, then give the clue “1”.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>队友有两张 1，哪一张都能起头。点击其中一张，再给出提示“1”。</translation>
    </message>
    <message>
        <source>A clue marks every card that matches. {player} played one of the 1s, and drew a new card on the left.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>提示会标出所有符合的牌。{player} 打出了其中一张 1，新摸的牌放在最左边。</translation>
    </message>
    <message>
        <source>The sign “!” marks a last copy: there is only one purple 5. Give the clue “5”, so that it isn&apos;t discarded.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>“!”表示绝张：紫5 只有这一张。给出提示“5”，免得它被弃掉。</translation>
    </message>
    <message>
        <source>Now you have a clue: this card is a 1, and your others are not. The backs remember that for you.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>你收到提示了：这张是 1，其他几张都不是。牌背会替你记住。</translation>
    </message>
    <message>
        <source>A clue usually means “play this”. Drag your 1 to the fireworks, or pick it and then the fireworks.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>提示通常表示“打这张”。把你的 1 拖到烟花区，或先点牌再点烟花区。</translation>
    </message>
    <message>
        <source>It fits! A card that doesn&apos;t fit is lost, and costs a strike. The third strike ends the game.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>接上了！接不上的牌会作废，并记一次失误。第三次失误，游戏就结束。</translation>
    </message>
    <message>
        <source>Discarding wins a token back. Your oldest card, on the right, has had no clue, so it is the safest. Put it on the discards.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>弃牌可以拿回一枚标记。最右边那张牌最旧，又没被提示过，弃它最安全。把它放到弃牌堆。</translation>
    </message>
    <message>
        <source>That was a yellow 4, and there are only two. The one that your partner holds is now a last copy.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>那是黄4，总共只有两张。队友手上的那张现在成了绝张。</translation>
    </message>
    <message>
        <source>A new clue: one of your cards is red. The red stack needs a 2. Trust your partner, and play it.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>新的提示：你有一张红色的牌。红色那叠正需要 2。相信队友，打出去吧。</translation>
    </message>
    <message>
        <source>When the deck runs out, everyone has one more turn. Each card on the stacks scores a point. Play on: 16 is a very good first show.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>牌堆摸完后，每人还有一个回合。叠上去的牌每张得 1 分。继续玩吧：首演能拿 16 分就很棒了。</translation>
    </message>
    <message>
        <source>Card backs remember</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>牌背记住的信息</translation>
    </message>
    <message>
        <source>What the backs of your cards show. At a real table you remember the clues yourself.</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>你的牌背要显示什么。玩实体牌时，提示得靠自己记。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>what card backs remember</comment>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>不记</translation>
    </message>
    <message>
        <source>The clues</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>The clues and the cards in sight</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>提示和看得到的牌</translation>
    </message>
    <message>
        <source>Every firework is finished!</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>所有烟花都完成了！</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>最后一轮结束。</translation>
    </message>
    <message>
        <source>{player} starts.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>由 {player} 开始。</translation>
    </message>
    <message numerus="yes">
        <source>{giver} gives {player} the clue “{clue}”: {n} cards.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>
            <numerusform>{giver} 向 {player} 提示“{clue}”：{n} 张。</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} plays {card}.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} 打出{card}。</translation>
    </message>
    <message>
        <source>{player} tries {card}, which doesn&apos;t fit. Strike!</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} 打出{card}，失误！</translation>
    </message>
    <message>
        <source>{player} discards {card}.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} 弃掉{card}。</translation>
    </message>
    <message>
        <source>The deck is empty. Everyone has one more turn.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>牌堆摸完了。每人还有一个回合。</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{one}或{other}</translation>
    </message>
    <message>
        <source>not {these}</source>
        <comment>not red</comment>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>不是{these}</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Firework “{suit}”: stuck at {rank}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{suit}色烟花：止步于 {rank}</translation>
    </message>
    <message>
        <source>Firework “{suit}”: needs a {rank}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{suit}色烟花：需要 {rank}</translation>
    </message>
    <message>
        <source>New stack</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>另起一叠</translation>
    </message>
    <message>
        <source>{card}. Discarded: {count} of {copies}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}。共 {copies} 张，已弃 {count} 张</translation>
    </message>
    <message>
        <source>{card}. One copy is left</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}。只剩一张</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>仍要打出</translation>
    </message>
    <message>
        <source>Discard anyway</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>仍要弃掉</translation>
    </message>
    <message numerus="yes">
        <source>“{clue}” touches {n} cards.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>
            <numerusform>“{clue}”会点到 {n} 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a clue. The signs show which cards each would touch.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>选一个提示。记号表示各提示会点到哪些牌。</translation>
    </message>
    <message>
        <source>Your turn. No clues are left: play or discard a card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>轮到你了。提示用完了，请出牌或弃牌。</translation>
    </message>
    <message>
        <source>Your last turn. Pick your own card, or a partner&apos;s to give a clue.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>你的最后一个回合。选自己的牌，或选队友的牌来给提示。</translation>
    </message>
    <message>
        <source>Your turn. Pick your own card, or a partner&apos;s to give a clue.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>轮到你了。选自己的牌，或选队友的牌来给提示。</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>button: play a card</comment>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>出牌</translation>
    </message>
    <message>
        <source>Choose a stack for this card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>选择要把这张牌放到哪一叠。</translation>
    </message>
    <message>
        <source>Put this card on the fireworks.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>把这张牌放到烟花区。</translation>
    </message>
    <message>
        <source>Choose a stack, or discard this card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>选一叠放上去，或弃掉这张牌。</translation>
    </message>
    <message>
        <source>Play this card, or discard it.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>打出或弃掉这张牌。</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>button</comment>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>弃牌</translation>
    </message>
    <message>
        <source>This card is sure to fail and cost a strike.</source>
        <extracomment>games/hanabi/table/scene.py</extracomment>
        <translation>这张牌一定接不上，会记一次失误。</translation>
    </message>
    <message>
        <source>This card is a last copy. Without it, its firework can&apos;t be finished.</source>
        <extracomment>games/hanabi/table/scene.py</extracomment>
        <translation>这张牌是绝张。少了它，这个颜色的烟花就无法完成。</translation>
    </message>
    <message>
        <source>Playable now</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>现在可出</translation>
    </message>
    <message>
        <source>Last copies</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>绝张</translation>
    </message>
    <message>
        <source>What your cards may be</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>你的牌可能是</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>tab of the side panel</comment>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>牌况</translation>
    </message>
    <message>
        <source>Finished fireworks</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>完成的烟花</translation>
    </message>
    <message>
        <source>Strikes</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>失误</translation>
    </message>
    <message>
        <source>Kaeru</source>
        <comment>name of a character: the frog</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>阿蛙</translation>
    </message>
    <message>
        <source>Here for the company, and glad when you do well.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>来这里是为了交朋友，你打得好也替你高兴。</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>咦！是我吗？</translation>
    </message>
    <message>
        <source>Never mind. I like the pictures.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>没关系，看看图案也开心。</translation>
    </message>
    <message>
        <source>Ume</source>
        <comment>name of a character: the warbler</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>小梅</translation>
    </message>
    <message>
        <source>Can&apos;t see a ribbon without wanting it.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>一看到短册就想要。</translation>
    </message>
    <message>
        <source>How pretty!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>真漂亮！</translation>
    </message>
    <message>
        <source>There goes my song.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>这下唱不出歌了。</translation>
    </message>
    <message>
        <source>Ino</source>
        <comment>name of a character: the boar</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>阿野</translation>
    </message>
    <message>
        <source>Charges first, and counts afterwards.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>先冲再说，算账是以后的事。</translation>
    </message>
    <message>
        <source>Straight ahead!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>往前冲！</translation>
    </message>
    <message>
        <source>Ouch. That was a tree.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>哎哟，撞到树了。</translation>
    </message>
    <message>
        <source>Chō</source>
        <comment>name of a character: the butterfly</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>小蝶</translation>
    </message>
    <message>
        <source>Flits from plan to plan, and loves to give things away.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>主意变来变去，最爱送人东西。</translation>
    </message>
    <message>
        <source>What a lovely breeze!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>好舒服的风！</translation>
    </message>
    <message>
        <source>Blown off course again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>又被风吹偏了。</translation>
    </message>
    <message>
        <source>Shika</source>
        <comment>name of a character: the deer</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>小鹿</translation>
    </message>
    <message>
        <source>Takes a small sure win over a large doubtful one.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>宁可稳稳小赢，也不冒险求大胜。</translation>
    </message>
    <message>
        <source>Softly does it.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>轻轻地，慢慢来。</translation>
    </message>
    <message>
        <source>I knew I heard something.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>我就说刚才有动静。</translation>
    </message>
    <message>
        <source>Gan</source>
        <comment>name of a character: the goose</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>老雁</translation>
    </message>
    <message>
        <source>Has travelled far, and drives a hard bargain.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>走遍大江南北，很会讨价还价。</translation>
    </message>
    <message>
        <source>Right on schedule.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>一切按计划进行。</translation>
    </message>
    <message>
        <source>That was not on the map.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>地图上可没画这个。</translation>
    </message>
    <message>
        <source>Hoto</source>
        <comment>name of a character: the cuckoo</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>阿鹃</translation>
    </message>
    <message>
        <source>Never quite where the call comes from.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>只闻其声，总是不见踪影。</translation>
    </message>
    <message>
        <source>Over here! No, here!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>在这里！不对，这里！</translation>
    </message>
    <message>
        <source>Found out, am I?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>被发现啦？</translation>
    </message>
    <message>
        <source>Tsubame</source>
        <comment>name of a character: the swallow</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>小燕</translation>
    </message>
    <message>
        <source>Quick, bold and open-handed.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>敏捷、大胆，出手大方。</translation>
    </message>
    <message>
        <source>Too quick for you?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>我是不是太快啦？</translation>
    </message>
    <message>
        <source>A little too low, that one.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>这回飞得太低了。</translation>
    </message>
    <message>
        <source>Tōfū</source>
        <comment>name of a character: the rainman</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>道风</translation>
    </message>
    <message>
        <source>A patient calligrapher, who learnt from a frog to try again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>有耐心的书法家，从青蛙身上学会了再接再厉。</translation>
    </message>
    <message>
        <source>A fine stroke.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>这一笔写得好。</translation>
    </message>
    <message>
        <source>The rain will pass.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>雨总会停的。</translation>
    </message>
    <message>
        <source>Raijin</source>
        <comment>name of a character: the oni</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>雷神</translation>
    </message>
    <message>
        <source>Thunders whether or not there is lightning.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>不管有没有闪电，照样打雷。</translation>
    </message>
    <message>
        <source>Hear the drums!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>听我的鼓声！</translation>
    </message>
    <message>
        <source>Who stole my thunder?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>谁抢了我的威风？</translation>
    </message>
    <message>
        <source>Hōō</source>
        <comment>name of a character: the phoenix</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>凤凰</translation>
    </message>
    <message>
        <source>Has an eye only for the best cards.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>眼里只有最好的牌。</translation>
    </message>
    <message>
        <source>As it should be.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>理当如此。</translation>
    </message>
    <message>
        <source>I shall rise again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>我会浴火重生的。</translation>
    </message>
    <message>
        <source>Tsuru</source>
        <comment>name of a character: the crane</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>仙鹤</translation>
    </message>
    <message>
        <source>Has played for a thousand years, and wastes nothing.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>打了一千年的牌，一步也不浪费。</translation>
    </message>
    <message>
        <source>Patience is repaid.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>耐心总有回报。</translation>
    </message>
    <message>
        <source>A lesson, even at my age.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>真是活到老，学到老。</translation>
    </message>
    <message>
        <source>That will do nicely.</source>
        <extracomment>club/company.py</extracomment>
        <translation>这样正好。</translation>
    </message>
    <message>
        <source>I was hoping for that.</source>
        <extracomment>club/company.py</extracomment>
        <translation>就等这个呢。</translation>
    </message>
    <message>
        <source>Luck likes me today.</source>
        <extracomment>club/company.py</extracomment>
        <translation>今天手气真好。</translation>
    </message>
    <message>
        <source>Oh dear.</source>
        <extracomment>club/company.py</extracomment>
        <translation>哎呀。</translation>
    </message>
    <message>
        <source>I had my eye on that.</source>
        <extracomment>club/company.py</extracomment>
        <translation>那是我看上的呢。</translation>
    </message>
    <message>
        <source>Well, the evening is young.</source>
        <extracomment>club/company.py</extracomment>
        <translation>没事，时间还早呢。</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <extracomment>club/company.py</extracomment>
        <translation>漂亮！</translation>
    </message>
    <message>
        <source>I didn&apos;t see that coming.</source>
        <extracomment>club/company.py</extracomment>
        <translation>这我可没料到。</translation>
    </message>
    <message>
        <source>You have a good eye.</source>
        <extracomment>club/company.py</extracomment>
        <translation>你眼光真好。</translation>
    </message>
    <message>
        <source>Well played, all of us!</source>
        <extracomment>club/company.py</extracomment>
        <translation>大家都打得好！</translation>
    </message>
    <message>
        <source>We are getting somewhere.</source>
        <extracomment>club/company.py</extracomment>
        <translation>渐入佳境了。</translation>
    </message>
    <message>
        <source>It happens to everybody.</source>
        <extracomment>club/company.py</extracomment>
        <translation>谁都有这种时候。</translation>
    </message>
    <message>
        <source>Never mind. On we go.</source>
        <extracomment>club/company.py</extracomment>
        <translation>没关系，我们继续。</translation>
    </message>
    <message>
        <source>We haven&apos;t met. Shall we?</source>
        <extracomment>club/company.py</extracomment>
        <translation>初次见面，来一场吧？</translation>
    </message>
    <message>
        <source>We stand level, at {won} each.</source>
        <extracomment>club/company.py</extracomment>
        <translation>我们各赢 {won} 场，不分上下。</translation>
    </message>
    <message>
        <source>You lead {won} to {lost}. Not for long!</source>
        <extracomment>club/company.py</extracomment>
        <translation>你以 {won} 比 {lost} 领先，我很快就会追上！</translation>
    </message>
    <message>
        <source>I lead {lost} to {won}. Your turn to win?</source>
        <extracomment>club/company.py</extracomment>
        <translation>我以 {lost} 比 {won} 领先，这次该你赢了吧？</translation>
    </message>
    <message>
        <source>This deal was not shuffled here, so it has no code. Save it as a file.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>这副牌不是在这里洗的，所以没有代码。请保存为文件。</translation>
    </message>
    <message>
        <source>A deal code is a game&apos;s name and groups of letters, joined by hyphens.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>牌局代码由游戏名称和几组字母组成，用连字符相连。</translation>
    </message>
    <message>
        <source>A letter of this code is wrong or missing. Check it against the original.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>代码中有字母错误或遗漏，请对照原代码检查。</translation>
    </message>
    <message>
        <source>Win by {lead}</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>至少赢 {lead} 分</translation>
    </message>
    <message>
        <source>Win the match</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>赢得对局</translation>
    </message>
    <message>
        <source>A match with hints or undo earns no stars.</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>用过建议或撤销的对局得不到星星。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>天梯</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <extracomment>club/players.py</extracomment>
        <translation>请输入玩家名称。</translation>
    </message>
    <message>
        <source>Somebody is called {name} already.</source>
        <extracomment>club/players.py</extracomment>
        <translation>已经有人叫 {name} 了。</translation>
    </message>
    <message>
        <source>That&apos;s it! {reason}</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>答对了！{reason}</translation>
    </message>
    <message>
        <source>Longest winning streak</source>
        <extracomment>club/standing.py</extracomment>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Biggest round</source>
        <extracomment>club/standing.py</extracomment>
        <translation>单局最高分</translation>
    </message>
    <message>
        <source>{player} now competes with you for {bean}.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} 现在和你抢{bean}。</translation>
    </message>
    <message>
        <source>{player} now grows {bean}, and may pay for yours.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} 开始种{bean}，可能愿意出价换你的。</translation>
    </message>
    <message>
        <source>{player} no longer competes with you for {bean}.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} 不再和你抢{bean}了。</translation>
    </message>
    <message>
        <source>{player} wants {bean}, which you hold and don&apos;t grow.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} 想要{bean}，你手上正好有，而且没在种。</translation>
    </message>
    <message>
        <source>Trading goes on after a deal</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>成交后继续交易</translation>
    </message>
    <message>
        <source>Look for {beans}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>求购{beans}</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>停止求购</translation>
    </message>
    <message>
        <source>Ask for bids on {give} (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>请 {player} 为{give}出价</translation>
    </message>
    <message>
        <source>With three fields and blind trades, every player may still make their one offer.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>在“三块田与暗牌交易”中，成交后每位玩家仍可用掉自己的那一次报价。</translation>
    </message>
    <message>
        <source>Keep looking</source>
        <comment>button: make it a standing wish</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>持续求购</translation>
    </message>
    <message>
        <source>Any one kind</source>
        <comment>button: “Stink or Garden”, not both</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>任一种即可</translation>
    </message>
    <message>
        <source>For a useful offer, or one for a bean that I can spare</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>报价对我有用，或要的是我多余的豆子时</translation>
    </message>
    <message>
        <source>For those, and a face-up bean that I grow</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>上述情况，以及翻开我在种的豆子时</translation>
    </message>
    <message>
        <source>What will you give?</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>你出什么？</translation>
    </message>
    <message>
        <source>You give</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>你给出</translation>
    </message>
    <message>
        <source>You get</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>你得到</translation>
    </message>
    <message>
        <source>{by} → {to}: asks for bids on {give}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}：请对方为{give}出价。</translation>
    </message>
    <message>
        <source>Clear your hand</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>清理手牌</translation>
    </message>
    <message>
        <source>Look at the front of your hand. Trade away a bean that would cost you a field, even for nothing.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>留意手牌的最前面。会害你赔掉一块田的豆子，就算白送也要脱手。</translation>
    </message>
    <message>
        <source>Let them bid</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>让别人竞价</translation>
    </message>
    <message>
        <source>When two players grow a bean that you don&apos;t, ask what they will give.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>你没在种的豆子若有两人在种，就问问对方愿意出什么。</translation>
    </message>
    <message>
        <source>Your Blue is next, and your neighbour grows Blue. Offer it for the face-up Red.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>你的下一张是蓝豆，而邻居正在种蓝豆。报价用它换翻开的红豆吧。</translation>
    </message>
    <message>
        <source>Now both fields are safe, and your next cards will grow them.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>现在两块田都保住了，接下来的牌也正好种得进去。</translation>
    </message>
    <message>
        <source>Trade before a bean spoils a field.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>趁豆子还没毁掉一块田，先把它换走。</translation>
    </message>
    <message>
        <source>One would take the Blue as a gift, and the other pays a Soy. Take the Soy.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>一位只肯白拿蓝豆，另一位愿意出一张黄豆。收下黄豆吧。</translation>
    </message>
    <message>
        <source>You are rid of the Blue, and have a bean for your field.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>蓝豆脱手了，还换到一张能种进田里的豆子。</translation>
    </message>
    <message>
        <source>Get a price for a bean that you can&apos;t use.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>用不上的豆子，也要换个好价钱。</translation>
    </message>
    <message>
        <source>When you must harvest, spare the field that your hand will fill, or that is one bean short of a coin.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>非收割不可时，留下手牌能继续种的田，或只差一张就多一枚金币的田。</translation>
    </message>
    <message>
        <source>Grow what the others don&apos;t, and check how many of that bean are yet to be seen.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>种别人没在种的豆子，并留意那种豆子还有几张没出现。</translation>
    </message>
    <message>
        <source>Trade often: each deal puts you ahead of those who are left out of it. Charge the leader more.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>多多交易：每成交一次，你就比没参与的人多赚一些。对领先的人要开高价。</translation>
    </message>
    <message>
        <source>Cards in hand pay nothing at the end. After your last turn, trade any of them for a bean that you grow.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>游戏结束时手牌不值钱。打完自己的最后一个回合后，任何手牌都可以拿去换你在种的豆子。</translation>
    </message>
    <message>
        <source>Playing well</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>制胜诀窍</translation>
    </message>
    <message>
        <source>I&apos;m looking for {beans}.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>我想要{beans}。</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>谢谢！</translation>
    </message>
    <message>
        <source>I&apos;ll take it!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>我要了！</translation>
    </message>
    <message>
        <source>Here is my price.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>这是我的价码。</translation>
    </message>
    <message>
        <source>Mine is the better bid!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>我出的价更好！</translation>
    </message>
    <message>
        <source>I&apos;m growing those.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>那个我自己在种。</translation>
    </message>
    <message>
        <source>I have no room for that.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>我没地方种了。</translation>
    </message>
    <message>
        <source>Not while you&apos;re in the lead.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>你还领先，免谈。</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>这次算了。</translation>
    </message>
    <message>
        <source>I owe {player} a favour.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>我欠 {player} 一个人情。</translation>
    </message>
    <message>
        <source>{player} kept my bean.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player} 白拿了我的豆子。</translation>
    </message>
    <message>
        <source>{player} leads, and pays more.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player} 领先，得多付一点。</translation>
    </message>
    <message>
        <source>A call for bids names no price. Answer it with a counter-offer.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>对方只是请人出价，没有开价。请用还价来回应。</translation>
    </message>
    <message>
        <source>No deal: {player} is short of {beans}.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>未成交：{player} 缺少{beans}。</translation>
    </message>
    <message>
        <source>the same month again</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>和上次相同的月份</translation>
    </message>
    <message>
        <source>a month that has not come lately</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>最近没出过的月份</translation>
    </message>
    <message>
        <source>the next month up</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>下一个月份</translation>
    </message>
    <message>
        <source>a month that was just bet on</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>刚被押过的月份</translation>
    </message>
    <message>
        <source>a month that was not just bet on</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>刚才没人押的月份</translation>
    </message>
    <message>
        <source>the month that has come most often</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>最常出的月份</translation>
    </message>
    <message>
        <source>the month that has been bet on least</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>最少被押的月份</translation>
    </message>
    <message>
        <source>By their bets so far, this is one of the months that the others are least likely to lay.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>从之前的下注来看，这是其他人最不可能押的月份之一。</translation>
    </message>
    <message>
        <source>This bet hits with a chance of about {chance:.0%}.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>这一注押中的概率约为 {chance:.0%}。</translation>
    </message>
    <message>
        <source>The dealer has shown no clear habit yet.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>庄家还没露出明显的习惯。</translation>
    </message>
    <message>
        <source>The dealer seems to like {habit}.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>庄家似乎喜欢选{habit}。</translation>
    </message>
    <message>
        <source>Hides a card</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>藏一张牌</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>noun: counters staked</comment>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>下注</translation>
    </message>
    <message>
        <source>Rounds as dealer</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>连庄局数</translation>
    </message>
    <message>
        <source>How many rounds in a row each player deals.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>每位玩家连续坐庄几局。</translation>
    </message>
    <message>
        <source>Laps</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>圈数</translation>
    </message>
    <message>
        <source>How many times the bank goes round the table.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>轮流坐庄几圈。</translation>
    </message>
    <message>
        <source>Stake</source>
        <comment>noun</comment>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>注额</translation>
    </message>
    <message>
        <source>On each card.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>每张牌押的筹码。</translation>
    </message>
    <message>
        <source>Most cards</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>张数上限</translation>
    </message>
    <message>
        <source>For one player in one round.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>每人每局的上限。</translation>
    </message>
    <message>
        <source>Pay for a hit</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>押中赔率</translation>
    </message>
    <message>
        <source>The bet is multiplied by this.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>注额乘以这个倍数。</translation>
    </message>
    <message>
        <source>A hit pays five to one, which is exactly fair.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>押中一赔五，完全公平。</translation>
    </message>
    <message>
        <source>Parlour</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>赌坊</translation>
    </message>
    <message>
        <source>A hit pays four and a half to one, so the dealer has an edge.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>押中一赔四点五，庄家占优势。</translation>
    </message>
    <message>
        <source>Lay from 1 to {limit} different months, in rising order.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>请由小到大押 1 到 {limit} 个不同的月份。</translation>
    </message>
    <message>
        <source>Hide month {month}</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>藏 {month} 月</translation>
    </message>
    <message>
        <source>Bet on {months}</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>押 {months} 月</translation>
    </message>
    <message>
        <source>The dealer hides one of six months. Nothing is shuffled: it is a free choice, and you bet on which it is.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>庄家从六个月份中藏起一个。不洗牌，全凭庄家自己选，你来押是哪一个。</translation>
    </message>
    <message>
        <source>You know nothing yet, so guess. Choose month 1, and lay it down.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>现在还没有线索，先猜猜看。选 1 月，把牌扣下。</translation>
    </message>
    <message>
        <source>It was 3. Try month 2.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>开的是 3 月。试试 2 月。</translation>
    </message>
    <message>
        <source>First 3, then 4. This dealer may be counting upwards: bet on 5.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>先是 3，然后是 4。这位庄家可能在往上数，押 5 吧。</translation>
    </message>
    <message>
        <source>Everybody has habits, and the middle of the table shows each dealer&apos;s past. When you deal, mind your own. Play on!</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>人人都有习惯，牌桌中央会显示每位庄家出过的牌。轮到你坐庄时，也要留意自己的习惯。继续玩吧！</translation>
    </message>
    <message>
        <source>A round</source>
        <comment>heading</comment>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>一局的流程</translation>
    </message>
    <message>
        <source>Each player has one card of each of six months. The dealer hides any one, even the same as last time.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>每人持有六个月份的牌各一张。庄家任选一张藏起来，和上次相同也可以。</translation>
    </message>
    <message>
        <source>Each of the others lays 1 to {most} cards face down, with {stake} on each.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>其他人各扣下 1 到 {most} 张牌，每张押 {stake} 枚筹码。</translation>
    </message>
    <message>
        <source>All cards turn up. A card of the dealer&apos;s month wins {prize}, and each other card loses its stake.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>所有牌翻开。与庄家同月份的牌赢 {prize} 枚筹码，其余的牌输掉所押的筹码。</translation>
    </message>
    <message>
        <source>After {rounds} rounds the bank passes on.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>每 {rounds} 局换一次庄家。</translation>
    </message>
    <message>
        <source>Nobody can beat a dealer who chooses at random, but few people can do that.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>庄家如果完全随机地选，谁也占不到便宜，但很少有人做得到。</translation>
    </message>
    <message>
        <source>Echobo</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>绘樗蒲</translation>
    </message>
    <message>
        <source>One month lies under the cloth. Can you read the dealer?</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>布下藏着一个月份。你猜得透庄家吗？</translation>
    </message>
    <message>
        <source>Habits</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>习惯</translation>
    </message>
    <message>
        <source>You deal. Hide any one of your six cards.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>你是庄家。从六张牌中任选一张藏起来。</translation>
    </message>
    <message>
        <source>Which month is hidden? Each card costs {stake}, and a hit pays {prize}.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>藏的是几月？每张押 {stake}，押中赢 {prize}。</translation>
    </message>
    <message>
        <source>What {player} has hidden so far</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{player} 藏过的牌</translation>
    </message>
    <message>
        <source>The latest first</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>由新到旧</translation>
    </message>
    <message>
        <source>A hit!</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>押中！</translation>
    </message>
    <message>
        <source>Most goes in a round</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>单局最多 Go 次数</translation>
    </message>
    <message>
        <source>Junk is the steadiest way to score. A card that counts as two is often better than an animal.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>皮牌是最稳的得分方式。一张抵两张的皮牌，往往比种牌还好。</translation>
    </message>
    <message>
        <source>The three birds are the richest small set. Take one early, so that nobody else can make it.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>五鸟是小牌型中分数最高的。早点吃下一张，别人就凑不成了。</translation>
    </message>
    <message>
        <source>If you are losing, capture one bright and more than {most} junk, so that you don&apos;t pay double.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>眼看要输时，先吃到一张光牌和超过 {most} 张皮牌，免得付双倍。</translation>
    </message>
    <message>
        <source>Beware of a ppeok on the field: whoever takes it steals junk, and your points may fall.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>小心场上的叠牌：收走的人会抢皮牌，你的分数可能因此变少。</translation>
    </message>
    <message>
        <source>Go for the Warbler with a Plum.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>用梅花去吃梅上莺。</translation>
    </message>
    <message>
        <source>You hold three pines. Shake them: showing them doubles a win.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>你手上有三张松树。摇牌吧：亮出来，赢了就能翻倍。</translation>
    </message>
    <message>
        <source>You have enough points to stop and win. Or say go for a bonus, and score nothing if your opponent then wins. You choose.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>你的分数已经够收手获胜了。也可以喊 Go 争取加分，但之后若被对手赢走，就一分也拿不到。由你决定。</translation>
    </message>
    <message>
        <source>The Cherry Ribbon completes your poetry ribbons.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>吃下樱短册，就凑成红短了。</translation>
    </message>
    <message>
        <source>Your bomb doubles the score, and your opponent&apos;s lack of junk doubles it again. Stop and take it, or go again: you choose. Other special moves are explained as they happen.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>你的炸弹让分数翻倍，对手皮牌太少，又再翻倍。要收手拿分，还是再喊 Go，由你决定。其他特殊打法会在出现时说明。</translation>
    </message>
    <message>
        <source>Before you say go, count what one more card would give your opponent.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>喊 Go 之前，先算算对手再吃一张能得几分。</translation>
    </message>
    <message>
        <source>Your birds are worth 5. A third bright makes 8, so play the Phoenix.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>你的五鸟值 5 分。再拿第三张光牌就有 8 分，打出桐上凤凰吧。</translation>
    </message>
    <message>
        <source>Matgo</source>
        <comment>Go-Stop for two</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>双人 Matgo</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>谁赢了？</translation>
    </message>
    <message>
        <source>Drawn rounds just before this one</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>本局之前连续流局的次数</translation>
    </message>
    <message>
        <source>Won by</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>获胜方式</translation>
    </message>
    <message>
        <source>{player} has too few points to stop.</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>{player} 的分数不够，不能收手。</translation>
    </message>
    <message>
        <source>Goes</source>
        <comment>how often go was called</comment>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>Go 次数</translation>
    </message>
    <message>
        <source>Which loser called go first?</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>哪位输家先喊了 Go？</translation>
    </message>
    <message>
        <source>Opening or joker bonus, from each opponent</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>首回合或鬼牌奖励（每位对手支付）</translation>
    </message>
    <message>
        <source>Brights sold: what each buyer paid</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>出售光牌：每位买家付的分数</translation>
    </message>
    <message>
        <source>The Sake Cup counts as an animal or as two junk, whichever is better for you.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>菊上杯算一张种牌或两张皮牌，取对你较有利的一种。</translation>
    </message>
    <message>
        <source>Drop out</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>退出</translation>
    </message>
    <message>
        <source>Cancel the sage</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>取消续战</translation>
    </message>
    <message>
        <source>Points in a kan</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>每贯的分数</translation>
    </message>
    <message>
        <source>Yaku are priced in kan.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>役的价值以“贯”计算。</translation>
    </message>
    <message>
        <source>Several multipliers</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>多个倍数</translation>
    </message>
    <message>
        <source>What happens when more than one bright is dealt to the field.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>发到场上的光牌不止一张时怎么算。</translation>
    </message>
    <message>
        <source>The rest wait for later rounds</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>其余留到之后几局</translation>
    </message>
    <message>
        <source>They multiply together</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>全部相乘</translation>
    </message>
    <message>
        <source>Its price in kan.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>这个役值几贯。</translation>
    </message>
    <message>
        <source>Three play each round, and a kan is 12 points.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>每局三人上场，一贯是 12 分。</translation>
    </message>
    <message>
        <source>The multiplier</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>倍数</translation>
    </message>
    <message>
        <source>A bright that is dealt to the field multiplies every payment of the round.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>发牌时场上若有光牌，本局的每笔支付都要乘上倍数。</translation>
    </message>
    <message>
        <source>Double stakes</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>大场</translation>
    </message>
    <message>
        <source>Grand stakes</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>绝场</translation>
    </message>
    <message>
        <source>Only one applies at a time. The rest wait, and go before new ones, the highest first.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>一次只用一个倍数。其余留到之后，比新出现的优先，从最高的用起。</translation>
    </message>
    <message>
        <source>Several multiply together.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>有多个倍数时，全部相乘。</translation>
    </message>
    <message>
        <source>Play or drop out?</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>参加还是退出？</translation>
    </message>
    <message>
        <source>Only three play a round. From the dealer on, each says whether they play, until three are found or only three are left.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>每局只有三人上场。从庄家开始依次表示是否参加，直到凑满三人，或只剩三人为止。</translation>
    </message>
    <message>
        <source>The first to drop out pays 1 kan into a pot, the second 1½ and the third 2. The round&apos;s winner takes it.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>第一个退出的人付 1 贯到奖池，第二个付 1.5 贯，第三个付 2 贯。奖池归本局的赢家。</translation>
    </message>
    <message>
        <source>Once three play, the rest are forced out. The second and third players each pay them half of their hand&apos;s yaku, and 3 points for each other card that belongs to a yaku of brights, coloured ribbons or animals.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>凑满三人后，其余的人被迫退出。第二和第三位上场的玩家各要付给这些人手役价值的一半；手上其他的牌若属于光牌、赤短、青短或种牌的役，每张再付 3 分。</translation>
    </message>
    <message>
        <source>With seven players, one is dealt a blank card and sits out for free.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>七人玩时，有一人会拿到空白牌，这局不上场，也不必付分。</translation>
    </message>
    <message>
        <source>Yaku in the hand</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>手役</translation>
    </message>
    <message>
        <source>Before play, each shows their best set and their best hand of junk. Every opponent pays for them at the end. Willows count as junk here.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>开打前，每人亮出同月类和皮牌类手役中各自最高的一个，结束时由每位对手支付。这里柳树都算皮牌。</translation>
    </message>
    <message>
        <source>A kan is {points} points.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>一贯是 {points} 分。</translation>
    </message>
    <message>
        <source>Captured yaku</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>出来役</translation>
    </message>
    <message>
        <source>When you make one, stop and every opponent pays it. Or call sage, and play on for another.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>靠吃牌凑成“出来役”时可以收手，由每位对手支付；也可以喊“续战”，再拼下一个役。</translation>
    </message>
    <message>
        <source>After a sage you get only half if the cards run out, or if you cancel on a later turn. If an opponent stops first, you get nothing and pay for all.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>喊了续战之后，若牌打完，或你在之后的回合取消，就只能拿一半。若对手先收手，你不但拿不到分，还要替所有人支付。</translation>
    </message>
    <message>
        <source>With no captured yaku, each scores their card points less 88.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>没有人凑成出来役时，每人的得分是牌分减 88。</translation>
    </message>
    <message>
        <source>With no captured yaku, the loser pays the difference in card points.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>没有人凑成出来役时，由输家支付牌分的差额。</translation>
    </message>
    <message>
        <source>These three endings cancel the yaku in the hands.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>出现这三种结局时，手役一律不算。</translation>
    </message>
    <message>
        <source>The winner deals next.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>赢家下一局坐庄。</translation>
    </message>
    <message>
        <source>Hachi-Hachi</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>八八</translation>
    </message>
    <message>
        <source>Capture more than 88 points, or a yaku that ends the round.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>吃到超过 88 分的牌，或凑成能结束本局的役。</translation>
    </message>
    <message>
        <source>The Moon was dealt to the field, so every payment of this round is doubled. The table does all the sums.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>芒上月发到了场上，所以本局的每笔支付都翻倍。分数会自动算好。</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk 1. With three players, an even share is 88.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>光牌 20 分，种牌 10 分，短册 5 分，皮牌 1 分。三人平分，每人正好 88 分。</translation>
    </message>
    <message>
        <source>You hold two of the three poetry ribbons, and the third has turned up. Take it.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>三张赤短你已经有两张，第三张也出现了。吃下它吧。</translation>
    </message>
    <message>
        <source>Eighty-eight: the classic for three, where bad hands get paid.</source>
        <extracomment>games/hachihachi/listing.py</extracomment>
        <translation>经典的三人玩法，拿到烂牌也能得分。</translation>
    </message>
    <message>
        <source>A stop: each opponent pays the yaku in full.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>收手：每位对手全额支付役的分数。</translation>
    </message>
    <message>
        <source>The sage was cancelled: each opponent pays half.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>续战已取消：每位对手支付一半。</translation>
    </message>
    <message>
        <source>The cards ran out after a sage: yaku are paid at half.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>续战后牌打完了：役只付一半。</translation>
    </message>
    <message>
        <source>Nobody captured a yaku, so the card points count.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>没有人凑成出来役，所以按牌分计算。</translation>
    </message>
    <message numerus="yes">
        <source>{n} kan</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>
            <numerusform>{n} 贯</numerusform>
        </translation>
    </message>
    <message>
        <source>Every payment</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>每笔支付</translation>
    </message>
    <message>
        <source>Waiting for later rounds</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>留到之后几局</translation>
    </message>
    <message>
        <source>Pot</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>奖池</translation>
    </message>
    <message>
        <source>This hand has no yaku.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>这手牌没有手役。</translation>
    </message>
    <message>
        <source>Dropping out costs</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>退出须付</translation>
    </message>
    <message>
        <source>If you add nothing, or cancel</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>若没再成役，或取消续战</translation>
    </message>
    <message>
        <source>If an opponent stops first, you pay for all.</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>若对手先收手，你要替所有人支付。</translation>
    </message>
    <message>
        <source>{player} plays this round.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} 参加这一局。</translation>
    </message>
    <message>
        <source>{player} drops out, and pays into the pot.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} 退出，付分到奖池。</translation>
    </message>
    <message>
        <source>{player} cancels the sage.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} 取消续战。</translation>
    </message>
    <message>
        <source>{player} pays {points}</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>{player} 付 {points} 分</translation>
    </message>
    <message>
        <source>On average the move played costs {points:.1f} points.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>所走的这一步平均会损失 {points:.1f} 分。</translation>
    </message>
    <message>
        <source>The move played lowers the chance of winning by {chance:.0%}.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>所走的这一步使胜率降低 {chance:.0%}。</translation>
    </message>
    <message>
        <source>On average the move played costs {points:.1f} points, and lowers the chance of winning by {chance:.0%}.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>所走的这一步平均会损失 {points:.1f} 分，胜率也会降低 {chance:.0%}。</translation>
    </message>
    <message>
        <source>Good to see you again.</source>
        <extracomment>club/company.py</extracomment>
        <translation>又见面了。</translation>
    </message>
    <message>
        <source>{player} gets {beans}, which you grow.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} 拿到了{beans}，正是你在种的。</translation>
    </message>
    <message numerus="yes">
        <source>{n} more {bean} are yet to be seen.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>还有 {n} 张{bean}没出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your {bean} field can&apos;t pay more.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>你的{bean}田收益已到顶。</translation>
    </message>
    <message numerus="yes">
        <source>You hold {n} cards for your {bean} field.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>你手上有 {n} 张牌能种进{bean}田。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your {bean} field is {n} beans short of paying {coins}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>你的{bean}田再种 {n} 张就值 {coins} 枚金币。</numerusform>
        </translation>
    </message>
    <message>
        <source>You grow {bean}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>你正在种{bean}。</translation>
    </message>
    <message>
        <source>{bean} fits none of your fields.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>你没有田能种{bean}。</translation>
    </message>
    <message>
        <source>{player} grows {bean}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>{player} 正在种{bean}。</translation>
    </message>
    <message>
        <source>The next best move is about as good.</source>
        <extracomment>games/bohnanza/hints.py</extracomment>
        <translation>次优的一手也差不多好。</translation>
    </message>
    <message>
        <source>Each player may make one offer. All that is traded is then planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>每位玩家可报价一次，之后种下所有换来的豆子。</translation>
    </message>
    <message>
        <source>may have to be harvested</source>
        <comment>a field, read aloud</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>可能得先收割</translation>
    </message>
    <message>
        <source>Drop it on your own field to ask for that bean, or on a grower&apos;s field to ask their price.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>放到自己的田上，就是要换那种豆子；放到种这种豆的人田上，就是请对方出价。</translation>
    </message>
    <message>
        <source>Green needs a field. Both pay 1 coin, but you hold two more Red. Harvest the Soy.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>绿豆需要一块田。两块田都值 1 枚金币，但你手上还有两张红豆。收割黄豆吧。</translation>
    </message>
    <message>
        <source>Red now pays 2 coins, and each further Red adds one, up to 4.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>红豆现在值 2 枚金币，每多一张再加 1 枚，最多 4 枚。</translation>
    </message>
    <message>
        <source>Harvest the right field</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>收割该收的田</translation>
    </message>
    <message>
        <source>Look at your hand before you make room.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>腾出田地前，先看看手牌。</translation>
    </message>
    <message>
        <source>The cloth, under which {player} hides a card</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{player} 用来藏牌的布</translation>
    </message>
    <message>
        <source>Hid month {month}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>藏了 {month} 月</translation>
    </message>
    <message>
        <source>Bet on {months}</source>
        <comment>what a player did, in Echobo</comment>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>押了 {months} 月</translation>
    </message>
    <message>
        <source>Habits of {player}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{player} 的习惯</translation>
    </message>
    <message>
        <source>After each round, this counts the months that were hidden and bet on.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>每局结束后，这里会统计藏过和被押过的月份。</translation>
    </message>
    <message numerus="yes">
        <source>hidden {n} times</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>
            <numerusform>藏过 {n} 次</numerusform>
        </translation>
    </message>
    <message>
        <source>not hidden yet</source>
        <comment>of a month, in Echobo</comment>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>还没藏过</translation>
    </message>
    <message numerus="yes">
        <source>{n} bets on it</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>
            <numerusform>被押 {n} 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither hidden nor bet on: {months}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>没藏过也没被押过：{months}</translation>
    </message>
    <message numerus="yes">
        <source>With {n} more cards: {set}</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>
            <numerusform>再 {n} 张：{set}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your hand has only ribbons and junk. Poor hands are paid here: this one is worth 2 kan, of 12 points each. Doubled, that is 48 points from each opponent.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>你的手牌只有短册和皮牌。在这里，烂牌也能得分：这手值 2 贯，每贯 12 分。加倍后，每位对手要付你 48 分。</translation>
    </message>
    <message>
        <source>Capture all three, and you may stop the round. They are worth 7 kan: doubled, that is 168 points from each opponent. Play on!</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>三张都吃到，就可以收手结束本局。它们值 7 贯，加倍后每位对手要付 168 分。继续玩吧！</translation>
    </message>
    <message>
        <source>Whoever captures a yaku must stop or call sage.</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>凑成出来役的人必须收手或喊“续战”。</translation>
    </message>
    <message>
        <source>Forced out: what each of two pays, before the multiplier</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>被迫退出：两人各付的分数（未乘倍数）</translation>
    </message>
    <message>
        <source>Dealt set</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>手役（同月类）</translation>
    </message>
    <message>
        <source>Dealt junk hand</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>手役（皮牌类）</translation>
    </message>
    <message>
        <source>Triplet</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三本</translation>
    </message>
    <message>
        <source>Three of a month.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>同月三张。</translation>
    </message>
    <message>
        <source>Standing triplet</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>立三本</translation>
    </message>
    <message>
        <source>Three wisterias, irises or bush clovers, or the three paulownia junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三张紫藤、菖蒲或萩花，或桐花的三张皮牌。</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三对</translation>
    </message>
    <message>
        <source>Two triplets</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>二三本</translation>
    </message>
    <message>
        <source>Two triplets, one standing</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三本加立三本</translation>
    </message>
    <message>
        <source>Triplet and two pairs</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三本加两对</translation>
    </message>
    <message>
        <source>Two standing triplets</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>二立三本</translation>
    </message>
    <message>
        <source>One, two, four</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>一二四</translation>
    </message>
    <message>
        <source>Four of a month, a pair and a single card.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>同月四张、一对，再加一张单牌。</translation>
    </message>
    <message>
        <source>Four and three</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>四三</translation>
    </message>
    <message>
        <source>Four of a month, and a triplet.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>同月四张，加上另一个月份的三张。</translation>
    </message>
    <message>
        <source>Red hand</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>赤</translation>
    </message>
    <message>
        <source>Two or more ribbons, and the rest junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>两张以上的短册，其余都是皮牌。</translation>
    </message>
    <message>
        <source>One ribbon</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>短一</translation>
    </message>
    <message>
        <source>The other six are junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>其余六张都是皮牌。</translation>
    </message>
    <message>
        <source>One animal</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>十一</translation>
    </message>
    <message>
        <source>One bright</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>光一</translation>
    </message>
    <message>
        <source>All junk</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>空素</translation>
    </message>
    <message>
        <source>All eights</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>总八</translation>
    </message>
    <message>
        <source>All three have 88: each pays the dealer 10 kan.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三人都是 88 分：其他人各付庄家 10 贯。</translation>
    </message>
    <message>
        <source>Double eights</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>二八</translation>
    </message>
    <message>
        <source>168 card points: each pays 10 kan, and 1 more for every point over.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>牌分达 168：每位对手付 10 贯，每多 1 分再加 1 贯。</translation>
    </message>
    <message>
        <source>Sixteen junk</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>素十六</translation>
    </message>
    <message>
        <source>Willows count as junk. Each pays 12 kan, and 2 more for every card over.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>柳树都算皮牌。每位对手付 12 贯，每多一张再加 2 贯。</translation>
    </message>
    <message>
        <source>Diving</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>飞入</translation>
    </message>
    <message>
        <source>1 kan for capturing the whole month of a triplet that was shown.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>亮出三本后，把该月份四张全部吃到，得 1 贯。</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>脱身</translation>
    </message>
    <message>
        <source>1 kan for 89 card points after a hand of junk with no bright.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>亮出赤、短一、十一或空素后，牌分仍达到 89 分，得 1 贯。</translation>
    </message>
    <message>
        <source>Sage</source>
        <comment>Hachi-Hachi&apos;s call to play on, said sah-geh</comment>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>续战</translation>
    </message>
    <message>
        <source>Crane, moon, phoenix</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>松桐坊主</translation>
    </message>
    <message>
        <source>If anybody ends with 20 card points or less, the round is void.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>结束时若有人的牌分在 20 以下，本局作废。</translation>
    </message>
    <message>
        <source>If anybody captures all four willows, no yaku scores.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>有人吃到全部四张柳树时，所有的役都不计分。</translation>
    </message>
    <message>
        <source>Spring adds to the brights</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>表菅原与光牌役并计</translation>
    </message>
    <message>
        <source>When this is off, only the best of them counts.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>关闭时，只计其中最高的一个。</translation>
    </message>
    <message>
        <source>Fuke</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>低分流局</translation>
    </message>
    <message>
        <source>Rain cancels yaku</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>集齐柳树则役作废</translation>
    </message>
    <message>
        <source>Rain spoils the party</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>下雨扫兴</translation>
    </message>
    <message>
        <source>Whoever captures the Rain Man scores no viewing and no drinking party.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>吃到小野道风的人，花见酒、月见酒和酒宴都不计分。</translation>
    </message>
    <message>
        <source>Wild Lightning</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>雷雨当百搭牌</translation>
    </message>
    <message>
        <source>The Lightning takes any card but a willow, as in Mushi.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>雷雨可以吃柳树以外的任何牌，和“虫花”一样。</translation>
    </message>
    <message>
        <source>Points for junk</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>皮牌的分数</translation>
    </message>
    <message>
        <source>What each junk card is worth.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>每张皮牌值几分。</translation>
    </message>
    <message>
        <source>Hand with two players</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>两人对局的手牌张数</translation>
    </message>
    <message>
        <source>With eight cards, each player ends with four turns of flips alone.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>发八张时，每人最后四个回合只翻牌。</translation>
    </message>
    <message>
        <source>Sixteen yaku, paid by every opponent. A very poor pile voids the round.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>十六种役，由每位对手支付。有人牌分太低时，本局作废。</translation>
    </message>
    <message>
        <source>By the book</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>书本规则</translation>
    </message>
    <message>
        <source>Lower values for five brights and for whole months, and no void rounds.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>五光和同月四张的分数较低，也不会流局。</translation>
    </message>
    <message>
        <source>Bakappana</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>马鹿花</translation>
    </message>
    <message>
        <source>No yaku at all: only the card points count.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>完全没有役，只算牌分。</translation>
    </message>
    <message>
        <source>Yaku cancelled</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>役已作废</translation>
    </message>
    <message>
        <source>Some sets, called yaku, earn more. For the Moon with the Sake Cup, each opponent pays you 20.</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>有些牌型叫做“役”，能额外得分。凑齐芒上月和菊上杯，每位对手都要付你 20 分。</translation>
    </message>
    <message>
        <source>Take the Sake Cup with your Chrysanthemum.</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>用菊花吃下菊上杯。</translation>
    </message>
    <message>
        <source>The side panel shows which yaku each player can still make. Chase yours, and spoil theirs. Play on!</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>侧栏会显示每位玩家还能凑成哪些役。凑自己的，也别忘了破坏别人的。继续玩吧！</translation>
    </message>
    <message>
        <source>That is the whole game: take the richest cards first. Play on!</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>玩法就是这样：先吃分数最高的牌。继续玩吧！</translation>
    </message>
    <message>
        <source>Hana-awase</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>花合</translation>
    </message>
    <message>
        <source>Japan&apos;s plain matching game, with sixteen yaku to chase.</source>
        <extracomment>games/hanaawase/listing.py</extracomment>
        <translation>日本最基本的配对玩法，有十六种役可以凑。</translation>
    </message>
    <message>
        <source>Gives a clue: with all the tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>给出提示：标记全满时不能弃牌。</translation>
    </message>
    <message>
        <source>Points at {card}, which tells another player to play their newest unclued card first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>提示{card}，暗示另一位玩家先打出没被提示过的最新一张牌。</translation>
    </message>
    <message>
        <source>The team scored {score} of {top}. Expert bots score {experts} on the same deal.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>全队得了 {score} 分，满分 {top} 分。同一副牌，高手电脑得 {experts} 分。</translation>
    </message>
    <message>
        <source>Strike: {player} played {card}, which was already on its stack.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>失误：{player} 打出{card}，但这张已经叠上去了。</translation>
    </message>
    <message>
        <source>Strike: {player} put {card} on the wrong stack.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>失误：{player} 把{card}放错叠了。</translation>
    </message>
    <message>
        <source>Strike: {player} played {card} before {link}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>失误：{link}还没出，{player} 就打出了{card}。</translation>
    </message>
    <message>
        <source>The card was last clued at move {number}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>这张牌最后一次被提示是在第 {number} 步。</translation>
    </message>
    <message>
        <source>No clue had touched the card.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>这张牌从没被提示点到过。</translation>
    </message>
    <message>
        <source>{player} discarded {card}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} 弃掉了{card}。</translation>
    </message>
    <message>
        <source>{player} could have saved it with a clue.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} 本来可以用提示保住它。</translation>
    </message>
    <message>
        <source>Move {number} leaves more than one {card} clued, and only one can be played.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>第 {number} 步之后，被提示的{card}不止一张，但只有一张能出。</translation>
    </message>
    <message numerus="yes">
        <source>The game ended here, which cost {n} points.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>游戏在这里结束，损失了 {n} 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That left {n} points unplayed.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>因此有 {n} 分没能打出来。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game ended with {card} still in the deck.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>游戏结束时，{card}还在牌堆里。</translation>
    </message>
    <message>
        <source>{player} could have played {card} from move {number} on.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} 从第 {number} 步起就可以打出{card}。</translation>
    </message>
    <message>
        <source>{player} held {card}, but had no turn left once it was playable.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} 手上有{card}，但等到能出时，已经没有回合了。</translation>
    </message>
    <message>
        <source>Another copy was lost at move {number}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>另一张同样的牌在第 {number} 步没了。</translation>
    </message>
    <message numerus="yes">
        <source>It was the last copy, which cost {n} points.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>那是绝张，因此损失了 {n} 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>This clue means no more than it says.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>这个提示只有字面上的意思。</translation>
    </message>
    <message>
        <source>Another player would misread this clue, and play the wrong card.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>另一位玩家会误解这个提示，打出错的牌。</translation>
    </message>
    <message>
        <source>This clue moves the chop: {player} keeps card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>这个提示会移动弃牌位：{player} 会留住左起第 {place} 张。</translation>
    </message>
    <message>
        <source>A prompt: {player} is to play card {place} from the left, which is clued already.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>暗示：要 {player} 打出已被提示过的左起第 {place} 张。</translation>
    </message>
    <message>
        <source>A finesse: {player} is to play card {place} from the left blind.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>飞牌：要 {player} 盲打左起第 {place} 张。</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left, which would fail.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>这个提示要 {player} 打出左起第 {place} 张，但那张接不上。</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>这个提示要 {player} 打出左起第 {place} 张。</translation>
    </message>
    <message>
        <source>This clue tells {player} that card {place} from the left is no longer needed.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>这个提示告诉 {player}，左起第 {place} 张已经用不上了。</translation>
    </message>
    <message>
        <source>This clue tells {player} that card {place} from the left may be playable.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>这个提示告诉 {player}，左起第 {place} 张也许可以出。</translation>
    </message>
    <message>
        <source>This clue misleads {player} about card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>这个提示会让 {player} 误判左起第 {place} 张。</translation>
    </message>
    <message>
        <source>This clue tells {player} to keep card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>这个提示要 {player} 留住左起第 {place} 张。</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left once other cards have been played.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>这个提示要 {player} 等其他牌出了之后，再打左起第 {place} 张。</translation>
    </message>
    <message>
        <source>These stacks can take a red 3, a blue 2, or a 1 of any other colour.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>这几叠可以接红3、蓝2，或其他任何颜色的 1。</translation>
    </message>
    <message>
        <source>It is also lost when the player to move has no card and no clue token.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>轮到的玩家既没有牌也没有提示标记时，也算输。</translation>
    </message>
    <message>
        <source>Strike number {count} ends the game, and the stacks still count.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>第 {count} 次失误会结束游戏，已叠好的牌照样计分。</translation>
    </message>
    <message>
        <source>Strike number {count} ends the game with a score of 0.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>第 {count} 次失误会结束游戏，得 0 分。</translation>
    </message>
    <message>
        <source>A link can&apos;t hold the option {name}. Export a file instead.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>链接无法包含选项 {name}。请改为导出文件。</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express this game: it always ends at the third strike.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live 无法记录这场对局：那里一律在第三次失误时结束。</translation>
    </message>
    <message>
        <source>This link holds no game. Type /copy in the site&apos;s chat to get one that does.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>这个链接里没有对局。在该网站的聊天框输入 /copy，就能得到含有对局的链接。</translation>
    </message>
    <message>
        <source>The link is damaged: “{character}” doesn&apos;t belong in it.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>链接已损坏：里面不该有“{character}”。</translation>
    </message>
    <message>
        <source>The link is cut short: it should have three parts, with commas between them.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>链接不完整：应该有三段，以逗号分隔。</translation>
    </message>
    <message>
        <source>The link is damaged: it doesn&apos;t end with the number of a variant.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>链接已损坏：结尾不是变体的编号。</translation>
    </message>
    <message>
        <source>The link is damaged: its deck isn&apos;t that of “{name}”.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>链接已损坏：其中的牌与“{name}”不符。</translation>
    </message>
    <message>
        <source>The link is damaged: a character of its moves is missing or wrong.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>链接已损坏：记录行动的字符有缺漏或错误。</translation>
    </message>
    <message>
        <source>Each suit is worth 5 points. Clues touch a special suit in its own way, which the rules page shows.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>每种颜色值 5 分。特殊颜色被提示点到的方式各不相同，详见规则页。</translation>
    </message>
    <message>
        <source>Convention level</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>约定等级</translation>
    </message>
    <message>
        <source>How many of the H-Group&apos;s levels of conventions the bots expect people to know.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>电脑假定真人玩家懂得 H-Group 的前几级约定。</translation>
    </message>
    <message>
        <source>Learnt from play</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>从对局中判断</translation>
    </message>
    <message>
        <source>Playing with all tokens</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>标记全满时可出牌</translation>
    </message>
    <message>
        <source>When this is off, a player must give a clue while the team has all its tokens.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>关闭后，提示标记全满时必须给提示。</translation>
    </message>
    <message>
        <source>Score after the last strike</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>最后一次失误后的分数</translation>
    </message>
    <message>
        <source>The last strike always ends the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>最后一次失误一定会结束游戏。</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>非满分即零分</translation>
    </message>
    <message>
        <source>There is no last round. Finish every firework, or score 0: losing a last copy ends the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>没有最后一轮。完成所有烟花，否则得 0 分：失去绝张就结束游戏。</translation>
    </message>
    <message>
        <source>Clue tokens</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>提示标记</translation>
    </message>
    <message>
        <source>The team starts with this many, and can never have more.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>全队一开始有这么多枚，这也是上限。</translation>
    </message>
    <message>
        <source>This many strikes end the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>失误达到这个次数就结束游戏。</translation>
    </message>
    <message>
        <source>Card cycling</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>手牌轮转</translation>
    </message>
    <message>
        <source>When you give a clue, your oldest card with no clue moves to the newest place.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>给提示时，你没被提示过的最旧一张牌会移到最新的位置。</translation>
    </message>
    <message>
        <source>You can&apos;t discard while the team has all its clue tokens.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>提示标记全满时不能弃牌。</translation>
    </message>
    <message>
        <source>While the team has all its clue tokens, you must give a clue.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>提示标记全满时，你必须给提示。</translation>
    </message>
    <message>
        <source>Pace is the number of discards that the team can still afford. Near 0, give clues instead.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>“余量”是全队还能弃牌的次数。接近 0 时，请改给提示。</translation>
    </message>
    <message>
        <source>Efficiency is the number of cards played or usefully clued for each token spent.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>“效率”是平均每花一枚标记，打出或有效提示了几张牌。</translation>
    </message>
    <message>
        <source>Look at the next player&apos;s chop first. If it is a last copy, save it before you play.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>先看下一位玩家的弃牌位。如果是绝张，先保住它再出牌。</translation>
    </message>
    <message>
        <source>Prefer a clue that gets several cards played, and don&apos;t clue a card that you may hold yourself.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>优先给能带出好几张牌的提示；自己手上可能也有的牌，就别提示。</translation>
    </message>
    <message>
        <source>If a partner is about to misplay, a second clue on that card stops them.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>队友快要出错牌时，对那张牌再给一次提示，就能拦下来。</translation>
    </message>
    <message>
        <source>When one more strike would end the game, play only what you are sure of.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>再失误一次就会结束游戏时，只出有把握的牌。</translation>
    </message>
    <message>
        <source>Your partner&apos;s oldest unclued card, the chop, is a 5. Save it with the clue “5”.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>队友没被提示过的最旧一张牌，也就是弃牌位，是一张 5。给出提示“5”保住它。</translation>
    </message>
    <message>
        <source>The clue “2” on your chop is a save too. Keep that card until you know that it fits.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>点在你弃牌位的提示“2”也是保留提示。先留着那张牌，确定接得上再出。</translation>
    </message>
    <message>
        <source>The next card is now your chop. Nobody has saved it, so discard it.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>现在下一张成了你的弃牌位。没有人保它，弃掉吧。</translation>
    </message>
    <message>
        <source>Save clues</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>保留提示</translation>
    </message>
    <message>
        <source>Keep 5s, 2s and last copies from being discarded.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>别让 5、2 和绝张被弃掉。</translation>
    </message>
    <message>
        <source>This red 2 is playable, but its holder knows only that it is a 2.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>这张红2 可以出，但持有的人只知道它是 2。</translation>
    </message>
    <message>
        <source>Give the other player the clue “red”. Their red 3 promises that the red 2 is clued already.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>给另一位玩家提示“红”。点到对方的红3，等于保证红2 已经被提示过。</translation>
    </message>
    <message>
        <source>That is a prompt: one clue got two cards played.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>这就是暗示：一个提示带出了两张牌。</translation>
    </message>
    <message>
        <source>Prompts</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>暗示</translation>
    </message>
    <message>
        <source>Get a card played that is clued already.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>让队友打出已被提示过的牌。</translation>
    </message>
    <message>
        <source>That clue points at a blue 2, and you see no blue 1. So it must be your newest card.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>那个提示点的是蓝2，而你看不到任何蓝1。所以蓝1 一定是你最新的那张牌。</translation>
    </message>
    <message>
        <source>Play your newest card, though no clue has touched it.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>打出你最新的那张牌，即使它没被提示点到过。</translation>
    </message>
    <message>
        <source>Now give one. The next player&apos;s newest unclued card is a red 1, so point at the red 2 with “red”.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>换你试试。下一位玩家没被提示过的最新一张是红1，所以用提示“红”点那张红2。</translation>
    </message>
    <message>
        <source>That is a finesse: a card was played with no clue of its own.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>这就是飞牌：一张牌本身没被提示，也打出来了。</translation>
    </message>
    <message>
        <source>Finesses</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>飞牌</translation>
    </message>
    <message>
        <source>Get a card played that has no clue.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>让队友打出没被提示过的牌。</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the number of the present turn</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>回合</translation>
    </message>
    <message>
        <source>Pace</source>
        <comment>discards that the team can still afford</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>余量</translation>
    </message>
    <message>
        <source>Discards that the team can still afford</source>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>全队还能弃牌的次数</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <comment>cards gained for each clue</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>效率</translation>
    </message>
    <message>
        <source>Cards gained for each clue</source>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>每次提示换来的牌数</translation>
    </message>
    <message>
        <source>The last strike ends the show.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>最后一次失误，表演结束。</translation>
    </message>
    <message>
        <source>A last copy is lost, and with it the top score.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>失去一张绝张，满分也没了。</translation>
    </message>
    <message>
        <source>The player to move has no card and no clue token.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>轮到的玩家既没有牌也没有提示标记。</translation>
    </message>
    <message>
        <source>Nothing more can be played.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>已经没有牌可以接了。</translation>
    </message>
    <message>
        <source>Your turn. With all the tokens you must give a clue: pick a partner&apos;s card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>轮到你了。标记全满，必须给提示：请选队友的牌。</translation>
    </message>
    <message>
        <source>Every 5 is a last copy, as is each card of the suit “{suit}”.</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>每张 5 都是绝张，“{suit}”的每张牌也是。</translation>
    </message>
    <message>
        <source>Conventions that the bots read</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>电脑看得懂的约定</translation>
    </message>
    <message>
        <source>Points lost with last copies</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>因失去绝张而少拿的分数</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>中途放弃</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>the team&apos;s result</comment>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>得分</translation>
    </message>
    <message numerus="yes">
        <source>{n} points short of “{rating}”</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>
            <numerusform>离“{rating}”还差 {n} 分</numerusform>
        </translation>
    </message>
    <message>
        <source>{score} of {top}</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>{score}/{top}</translation>
    </message>
    <message>
        <source>Mark chop and focus</source>
        <extracomment>games/hanabi/table/signs.py</extracomment>
        <translation>标出弃牌位与焦点</translation>
    </message>
    <message>
        <source>Marks the card that each player would discard next, and the card that a new clue is about.</source>
        <extracomment>games/hanabi/table/signs.py</extracomment>
        <translation>标出每位玩家下一张会弃的牌，以及新提示所针对的牌。</translation>
    </message>
    <message>
        <source>Score: {score}. Best possible: {best}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>得分：{score}。最高可得：{best}</translation>
    </message>
    <message>
        <source>Fireworks: {total}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>烟花：{total}</translation>
    </message>
    <message>
        <source>Clue tokens: {count} of {most}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>提示标记：{count}/{most}</translation>
    </message>
    <message>
        <source>Clues: {count}</source>
        <comment>tokens left</comment>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>提示：{count}</translation>
    </message>
    <message>
        <source>Strikes: {count} of {most}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>失误：{count}/{most}</translation>
    </message>
    <message numerus="yes">
        <source>{n} turns left</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>
            <numerusform>剩 {n} 回合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} cards in the deck</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>
            <numerusform>牌堆还有 {n} 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>the draw pile</comment>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>The last card of the deck. It may be played blind</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>牌堆的最后一张牌，可以盲打</translation>
    </message>
    <message>
        <source>red</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>红</translation>
    </message>
    <message>
        <source>yellow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>黄</translation>
    </message>
    <message>
        <source>green</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>绿</translation>
    </message>
    <message>
        <source>blue</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>蓝</translation>
    </message>
    <message>
        <source>purple</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>紫</translation>
    </message>
    <message>
        <source>teal</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>青</translation>
    </message>
    <message>
        <source>black</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>黑</translation>
    </message>
    <message>
        <source>rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>dark rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>暗彩虹</translation>
    </message>
    <message>
        <source>pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>粉红</translation>
    </message>
    <message>
        <source>dark pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>暗粉红</translation>
    </message>
    <message>
        <source>white</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>白</translation>
    </message>
    <message>
        <source>gray</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>灰</translation>
    </message>
    <message>
        <source>brown</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>棕</translation>
    </message>
    <message>
        <source>dark brown</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>暗棕</translation>
    </message>
    <message>
        <source>omni</source>
        <comment>suit: every clue touches it</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>全能</translation>
    </message>
    <message>
        <source>dark omni</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>暗全能</translation>
    </message>
    <message>
        <source>null</source>
        <comment>suit: no clue touches it</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>虚无</translation>
    </message>
    <message>
        <source>dark null</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>暗虚无</translation>
    </message>
    <message>
        <source>muddy rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>浊彩虹</translation>
    </message>
    <message>
        <source>cocoa rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>可可彩虹</translation>
    </message>
    <message>
        <source>light pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>浅粉红</translation>
    </message>
    <message>
        <source>gray pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>灰粉红</translation>
    </message>
    <message numerus="yes">
        <source>{n} suits</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} 种颜色</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} suits, with {suit} (one of each)</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} 种颜色，含{suit}（各一张）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} suits, with {suit}</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} 种颜色，含{suit}</numerusform>
        </translation>
    </message>
    <message>
        <source>Every colour clue touches the suit “{suit}”, and no clue can name it.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>任何颜色提示都会点到“{suit}”，而且不能直接提示它。</translation>
    </message>
    <message>
        <source>No colour clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>颜色提示都点不到“{suit}”。</translation>
    </message>
    <message>
        <source>Every number clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>任何数字提示都会点到“{suit}”。</translation>
    </message>
    <message>
        <source>No number clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>数字提示都点不到“{suit}”。</translation>
    </message>
    <message>
        <source>The suit “{suit}” has only one of each card.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>“{suit}”的每种牌都只有一张。</translation>
    </message>
    <message>
        <source>No conventions</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>不用约定</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <comment>of Hanabi&apos;s conventions</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>第 {level} 级</translation>
    </message>
    <message>
        <source>{suit} {rank}</source>
        <comment>a card: red 3</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>{suit}{rank}</translation>
    </message>
    <message>
        <source>Give {player} the clue “{clue}”</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>向 {player} 提示“{clue}”</translation>
    </message>
    <message>
        <source>Play the last card of the deck blind</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>盲打牌堆的最后一张牌</translation>
    </message>
    <message>
        <source>Discard card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>弃掉左起第 {place} 张</translation>
    </message>
    <message>
        <source>Play card {place} from the left on the stack “{suit}”</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>把左起第 {place} 张打到{suit}色那一叠</translation>
    </message>
    <message>
        <source>Start a new stack with card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>用左起第 {place} 张另起一叠</translation>
    </message>
    <message>
        <source>Play card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>打出左起第 {place} 张</translation>
    </message>
    <message>
        <source>This run lays every card, and wins the round.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>这一串能出完所有的牌，赢得本局。</translation>
    </message>
    <message>
        <source>Lays no more for now.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>暂时不再出牌。</translation>
    </message>
    <message>
        <source>It keeps a wild card for a gap.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>留下百搭牌，用来补缺口。</translation>
    </message>
    <message>
        <source>The opponent has passed on the month that it leaves wanted.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>接下来要接的月份，对手之前没接上。</translation>
    </message>
    <message>
        <source>It wins the round in {chance:.0%} of the deals, against {other:.0%} for “{move}”.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>这样赢得本局的概率是 {chance:.0%}，“{move}”则是 {other:.0%}。</translation>
    </message>
    <message>
        <source>The reason stays hidden until the round is over.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>理由要到本局结束才会公开。</translation>
    </message>
    <message>
        <source>Lays whatever follows.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>能接什么就出什么。</translation>
    </message>
    <message>
        <source>{player} has none of these months: {months}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>{player} 没有这些月份：{months}。</translation>
    </message>
    <message>
        <source>The pile</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>出牌堆</translation>
    </message>
    <message>
        <source>Month {month} is wanted</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>要接 {month} 月</translation>
    </message>
    <message>
        <source>Flipped</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>翻出</translation>
    </message>
    <message>
        <source>Three pines</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>三张松</translation>
    </message>
    <message>
        <source>Three wild cards</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>三张百搭牌</translation>
    </message>
    <message>
        <source>The points that win the match.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>赢得对局所需的分数。</translation>
    </message>
    <message>
        <source>The deck, its months and its wild cards.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>使用的牌组、月份顺序和百搭牌。</translation>
    </message>
    <message>
        <source>Hiyoko</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>小鸡接龙</translation>
    </message>
    <message>
        <source>Poka</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>波卡</translation>
    </message>
    <message>
        <source>One-two</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>一二连出</translation>
    </message>
    <message>
        <source>On month 1 you may lay a pine, if you at once follow it with month 2.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>1 月上可以再出一张松，但必须紧接着出 2 月。</translation>
    </message>
    <message>
        <source>Who flips</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>由谁翻牌</translation>
    </message>
    <message>
        <source>When nobody can follow.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>没人接得上的时候。</translation>
    </message>
    <message>
        <source>The top card&apos;s owner</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>打出顶牌的人</translation>
    </message>
    <message>
        <source>Whoever passed first</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>先过牌的人</translation>
    </message>
    <message>
        <source>Some hands win the round as they are dealt.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>某些起手牌可直接赢得本局。</translation>
    </message>
    <message>
        <source>All out at once</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>一次出完</translation>
    </message>
    <message>
        <source>The points for laying all six cards in your first turn.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>第一回合就出完六张牌的得分。</translation>
    </message>
    <message>
        <source>Nagoya&apos;s order of months, with ten cards that change their month.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>采用名古屋的月份顺序，有十张牌会改变月份。</translation>
    </message>
    <message>
        <source>The simpler sister game: the usual months, three wild cards, and lucky hands.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>更简单的姊妹游戏：通常的月份顺序、三张百搭牌，还有手役。</translation>
    </message>
    <message>
        <source>You must lay a card if one follows.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>有牌能接就必须出。</translation>
    </message>
    <message>
        <source>The rules allow no such move now.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>按规则，现在不能这样做。</translation>
    </message>
    <message>
        <source>That card doesn&apos;t follow. The lit months do.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>这张牌接不上，亮起的月份才能接。</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>lay no card</comment>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>过牌</translation>
    </message>
    <message>
        <source>Four months have other numbers in this game: willow is 2, paulownia 6, peony 11 and plum 12. Go by the number in a card&apos;s corner.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>这个游戏有四个月份的数字不同：柳树是 2，桐花是 6，牡丹是 11，梅花是 12。请以牌角的数字为准。</translation>
    </message>
    <message>
        <source>Be the first to lay all your cards. Each must be of the month after the top card, and the ring shows which is wanted.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>抢先出完所有的牌。每张都必须是顶牌的下一个月份，圆环会显示要接几月。</translation>
    </message>
    <message>
        <source>The top card is month 7. Lay your 8.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>顶牌是 7 月。打出你的 8 月。</translation>
    </message>
    <message>
        <source>You may go on for as long as you can. Lay your 9.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>只要接得上，就可以一直出。打出你的 9 月。</translation>
    </message>
    <message>
        <source>You have no 10, but the Crane is wild. On top of the pile it counts as all its months, so your 3 can follow it.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>你没有 10 月，但松上鹤是百搭牌。它在最上面时，同时算作它能代表的所有月份，所以你的 3 月接得上。</translation>
    </message>
    <message>
        <source>Each gets six cards, and one is flipped to start the pile. The dealer begins. Nobody ever draws.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>每人发六张牌，再翻一张作为出牌堆的起点。庄家先出，全程不补牌。</translation>
    </message>
    <message>
        <source>If you hold a card of the month after the top card, you must lay one. Then lay more in order, or stop. Month 1 follows month 12.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>手里如果有顶牌下一个月份的牌，就必须出一张。之后可以按顺序再出，也可以停下。12 月之后接 1 月。</translation>
    </message>
    <message>
        <source>If you have none, you pass.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>没有就过牌。</translation>
    </message>
    <message>
        <source>When your opponent passes on a card that you laid or flipped, you flip a new one from the stock.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>对手接不上你打出或翻出的牌时，由你从牌堆再翻一张。</translation>
    </message>
    <message>
        <source>When both have passed, whoever passed first flips a new card from the stock.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>双方都过牌时，由先过牌的人从牌堆再翻一张。</translation>
    </message>
    <message>
        <source>A wild card counts as all its months at once, both when it is laid and while it is on top.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>百搭牌无论是打出时还是在最上面时，都同时算作它能代表的所有月份。</translation>
    </message>
    <message>
        <source>Whoever lays their last card scores 1, and deals next. The first to reach {points} wins the match.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>先出完牌的人得 1 分，并成为下一局的庄家。先得到 {points} 分的人赢得对局。</translation>
    </message>
    <message>
        <source>A quick race to lay your cards in month order.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>按月份顺序出牌，比谁先出完。</translation>
    </message>
    <message>
        <source>Only when flipped</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>仅限翻出时</translation>
    </message>
    <message>
        <source>Out!</source>
        <comment>the last card is laid</comment>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>出完了！</translation>
    </message>
    <message>
        <source>{player} passes.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} 过牌。</translation>
    </message>
    <message>
        <source>From the passes</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>从过牌得知</translation>
    </message>
    <message>
        <source>Another card would bust this hand with a chance of {chance:.0%}.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>再要一张，爆牌的概率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>By the cards drawn, the hand is bust with a chance of {bust:.0%}, and 13 or more with {high:.0%}.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>从要的牌来看，这手牌爆牌的概率是 {bust:.0%}，13 点以上的概率是 {high:.0%}。</translation>
    </message>
    <message>
        <source>Kingo</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>金吾</translation>
    </message>
    <message>
        <source>Four, five, six</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>四五六</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a hand over the limit</comment>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>爆牌</translation>
    </message>
    <message>
        <source>Keeps a card</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>留一张牌</translation>
    </message>
    <message>
        <source>Form</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Who plays against whom.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>谁和谁比牌。</translation>
    </message>
    <message>
        <source>All against all</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>所有人互比</translation>
    </message>
    <message>
        <source>Each against the dealer</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>各自与庄家比</translation>
    </message>
    <message>
        <source>When all play against all. Against the dealer, each stakes 1 to 10.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>用于所有人互比时。与庄家比时，每人押 1 到 10 枚筹码。</translation>
    </message>
    <message>
        <source>Lowest total to stand on</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>停牌的最低点数</translation>
    </message>
    <message>
        <source>Below it, a player must draw.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>低于这个点数就必须要牌。</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>不限</translation>
    </message>
    <message>
        <source>A bust pays double</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>爆牌赔双倍</translation>
    </message>
    <message>
        <source>When all play against all.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>用于所有人互比时。</translation>
    </message>
    <message>
        <source>A bust is shown</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>爆牌何时公开</translation>
    </message>
    <message>
        <source>At the showdown</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>摊牌时</translation>
    </message>
    <message>
        <source>At once</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>立即</translation>
    </message>
    <message>
        <source>Special hands</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>特殊牌型</translation>
    </message>
    <message>
        <source>Three fives pay triple, and four, five, six pays double.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>三张 5 赢三倍，四五六赢两倍。</translation>
    </message>
    <message>
        <source>All against all, with every card hidden until the end.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>所有人互比，每张牌都到最后才公开。</translation>
    </message>
    <message>
        <source>Against the bank</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>对庄</translation>
    </message>
    <message>
        <source>Each plays the dealer, and the bank passes round.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>各自与庄家比牌，轮流坐庄。</translation>
    </message>
    <message>
        <source>You may stake from 1 to {limit}.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>可以押 1 到 {limit} 枚筹码。</translation>
    </message>
    <message numerus="yes">
        <source>Yaku: {n} points</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>
            <numerusform>役：{n} 分</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules leave no choice with these cards.</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>按规则，这手牌没有别的选择。</translation>
    </message>
    <message>
        <source>Keep {card}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>留下{card}</translation>
    </message>
    <message>
        <source>Stake {amount}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>押 {amount}</translation>
    </message>
    <message>
        <source>A card counts as its month, shown in its corner. Come as near to 15 as you dare: 16 or more is bust.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>牌的点数就是角上标出的月份。看你敢多接近 15 点：16 点以上就爆牌。</translation>
    </message>
    <message>
        <source>You have a 3, and everybody draws at least once. Draw.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>你有一张 3，而每个人至少得再拿一张牌。请要牌。</translation>
    </message>
    <message>
        <source>That makes 5. No card can bust you, so draw again.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>现在是 5 点。来什么牌都不会爆，再要一张。</translation>
    </message>
    <message>
        <source>Fourteen! Almost any card would bust you now. Stand.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>14 点！现在几乎来什么牌都会爆。停牌吧。</translation>
    </message>
    <message>
        <source>The others see only how many cards you drew, so even a bust stays secret until the showdown. Play on!</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>其他人只看得到你要了几张牌，所以就算爆牌，摊牌前也没人知道。继续玩吧！</translation>
    </message>
    <message>
        <source>Here each player meets the dealer alone. You keep one of three cards, name a stake, and draw to at least 12.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>这里每人单独与庄家比牌。三张牌留一张，下注，然后要牌到至少 12 点。</translation>
    </message>
    <message>
        <source>A bust loses at once, and the dealer wins ties below 15. So stake little, and wait for your turn at the bank. Play on!</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>爆牌立刻算输，不到 15 点的平局也算庄家赢。所以少押一点，等轮到你坐庄。继续玩吧！</translation>
    </message>
    <message>
        <source>In your turn you draw one card, and then more if you like, one at a time. At 15 or more your turn ends.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>轮到你时先要一张牌，之后可以一张一张继续要。达到 15 点以上，回合就结束。</translation>
    </message>
    <message>
        <source>You must draw while your total is below {total}.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>点数低于 {total} 时必须要牌。</translation>
    </message>
    <message>
        <source>Everybody keeps one of three cards, in secret. Each but the dealer then stakes 1 to 10.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>每人从三张牌中留下一张，不让别人看到。接着庄家以外的人各押 1 到 10 枚筹码。</translation>
    </message>
    <message>
        <source>Drawn cards lie face up. A bust loses its stake at once. The dealer draws last.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>要来的牌正面朝上。爆牌立刻输掉所押的筹码。庄家最后要牌。</translation>
    </message>
    <message>
        <source>Beat the dealer, and you win your stake. Equal hands pay nothing at 15, and lose below it. The bank then passes on.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>赢过庄家，押多少赢多少。同为 15 点不赔不赚，不到 15 点的平局算输。之后换下一位坐庄。</translation>
    </message>
    <message>
        <source>Everybody stakes {stake}, and gets one card face down. The dealer plays first.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>每人押 {stake} 枚筹码，拿一张暗牌。庄家先行动。</translation>
    </message>
    <message>
        <source>The others see how many cards you drew, and nothing more.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>其他人只看得到你要了几张牌。</translation>
    </message>
    <message>
        <source>A bust is shown at once.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>爆牌要立即公开。</translation>
    </message>
    <message>
        <source>All hands turn up. The best takes every stake, and deals next. If all are bust, the cards are dealt again.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>所有人摊牌。牌最大的人赢走所有人押的筹码，并在下一局坐庄。如果全都爆牌，就重新发牌。</translation>
    </message>
    <message>
        <source>A bust pays double.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>爆牌要赔双倍。</translation>
    </message>
    <message>
        <source>Hands</source>
        <comment>the ranking of hands</comment>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Draw towards fifteen, and keep a straight face.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>要牌凑近十五点，脸上不动声色。</translation>
    </message>
    <message>
        <source>Then the highest total up to 15.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>其次比点数，不超过 15 点，越大越好。</translation>
    </message>
    <message>
        <source>16 or more loses to any other hand.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>16 点以上输给其他任何牌。</translation>
    </message>
    <message>
        <source>Keep one of your three cards.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>从三张牌中留下一张。</translation>
    </message>
    <message>
        <source>Put counters on your hand, then place the bet.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>把筹码放到你的牌上，再确认下注。</translation>
    </message>
    <message>
        <source>Everybody draws at least once.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>每个人至少得再拿一张牌。</translation>
    </message>
    <message>
        <source>{player} holds the bank.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>{player} 坐庄。</translation>
    </message>
    <message>
        <source>Everybody is bust: deal again</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>全部爆牌：重新发牌</translation>
    </message>
    <message>
        <source>A hand has at least two cards.</source>
        <extracomment>games/kingo/scorer.py</extracomment>
        <translation>一手牌至少有两张。</translation>
    </message>
    <message>
        <source>Most calls of koi-koi in a round</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>单局最多“来来”次数</translation>
    </message>
    <message>
        <source>Going bust needs starting points above 0.</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>要使用“输光出局”，起始分数必须大于 0。</translation>
    </message>
    <message>
        <source>A match to 50 must start below 50 points.</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>先得 50 分的对局，起始分数必须低于 50。</translation>
    </message>
    <message>
        <source>Call koi-koi</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>喊“来来”</translation>
    </message>
    <message>
        <source>The Sake Cup makes the quickest yaku: it needs only the Moon or the Curtain.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>菊上杯成役最快：只要再配上芒上月或樱上幕就行。</translation>
    </message>
    <message>
        <source>Junk adds up. Ten cards make a small yaku, which is enough to end an opponent&apos;s koi-koi.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>皮牌积少成多。十张就是一个小役，足以终结对手的“来来”。</translation>
    </message>
    <message>
        <source>At 5 or 6 points a call is most tempting, because 7 score double.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>5 或 6 分时最让人想喊“来来”，因为满 7 分就翻倍。</translation>
    </message>
    <message>
        <source>The players must start with the same points.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>双方的起始分数必须相同。</translation>
    </message>
    <message>
        <source>Round {number} can&apos;t begin here.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>第 {number} 局不能从这里开始。</translation>
    </message>
    <message>
        <source>Round {number} has four of a month together, and must be dealt again.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>第 {number} 局有同月四张发在一起，必须重新发牌。</translation>
    </message>
    <message>
        <source>Round {number} has the wrong dealer.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>第 {number} 局的庄家不对。</translation>
    </message>
    <message>
        <source>The round is already over.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>本局已经结束。</translation>
    </message>
    <message>
        <source>The turn before made a yaku, and needs a call.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>上一个回合已成役，必须先决定是否收手。</translation>
    </message>
    <message>
        <source>The flipped card isn&apos;t the top card of the stock.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>翻出的牌不是牌堆最上面的那张。</translation>
    </message>
    <message>
        <source>The recorded captures aren&apos;t those that the rules give.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>记录中吃到的牌与规则不符。</translation>
    </message>
    <message>
        <source>The rules offer no call after this turn.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>按规则，这个回合之后不能喊牌。</translation>
    </message>
    <message>
        <source>Round {round}, turn {turn}: {reason}</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>第 {round} 局第 {turn} 回合：{reason}</translation>
    </message>
    <message>
        <source>The Rain Man is the weakest bright. He doesn&apos;t count toward three brights, only toward four or five.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>小野道风是最弱的光牌，不能用来凑三光，只能算进四张或五张的役。</translation>
    </message>
    <message>
        <source>Only the three poetry ribbons and the three blue ribbons make sets. Any five ribbons score 1.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>三张就能成役的只有赤短和青短。任意五张短册得 1 分。</translation>
    </message>
    <message>
        <source>A yaku! You could stop and score {points}. But more is within reach, and your opponent is far from any. Call koi-koi to play on.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>成役了！现在收手可得 {points} 分。不过你还有机会拿更多，而对手离成役还很远。喊“来来”继续打吧。</translation>
    </message>
    <message>
        <source>That makes {points}. If your opponent stopped first, you would get nothing. Stop.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>这样就有 {points} 分了。若被对手先收手，你就一分也拿不到。收手吧。</translation>
    </message>
    <message>
        <source>As a fourth bright, the Rain Man does count. Capture him now.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>当作第四张光牌时，小野道风就算数了。现在吃下它吧。</translation>
    </message>
    <message>
        <source>You have two brights, and can take either of two more. Choose the Phoenix.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>你有两张光牌，还有两张可以任选一张吃下。选桐上凤凰吧。</translation>
    </message>
    <message>
        <source>You hold all the other willows, so your opponent can&apos;t take the Rain Man. Call koi-koi.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>其余的柳树都在你手上，对手吃不到小野道风。喊“来来”吧。</translation>
    </message>
    <message>
        <source>Four brights with the Rain Man are worth {rainy}, and four without him {dry}. Stop or play on: you choose.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>含小野道风的四张光牌值 {rainy} 分，不含则值 {dry} 分。收手还是继续，由你决定。</translation>
    </message>
    <message>
        <source>The Rain Man</source>
        <comment>title of a lesson</comment>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>小野道风</translation>
    </message>
    <message>
        <source>The flip brought your third poetry ribbon. Take it, and you have a yaku.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>翻牌翻出了你的第三张赤短。吃下它就成役了。</translation>
    </message>
    <message>
        <source>Deal again</source>
        <comment>house rule</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>重新发牌</translation>
    </message>
    <message>
        <source>Play on</source>
        <comment>house rule</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>照常进行</translation>
    </message>
    <message>
        <source>Wins {points} points</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>获胜，得 {points} 分</translation>
    </message>
    <message>
        <source>Points for this yaku; 0 leaves it out.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>这个役的分数；0 表示不采用。</translation>
    </message>
    <message>
        <source>Purse: turn 10 points into 50</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>本钱赛：从 10 分赢到 50 分</translation>
    </message>
    <message>
        <source>Starting points</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>起始分数</translation>
    </message>
    <message>
        <source>Each player&apos;s total before round 1.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>第 1 局开始前每位玩家的总分。</translation>
    </message>
    <message>
        <source>Loser pays</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>输家支付</translation>
    </message>
    <message>
        <source>The winner&apos;s points come off the loser&apos;s total.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>赢家的得分从输家的总分中扣除。</translation>
    </message>
    <message>
        <source>Going bust</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>输光出局</translation>
    </message>
    <message>
        <source>A total of 0 or less ends the match.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>总分降到 0 或以下时，对局结束。</translation>
    </message>
    <message>
        <source>Points for brights</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>光牌役的分数</translation>
    </message>
    <message>
        <source>For five, four, the rainy four and three.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>依次为五光、四光、雨四光、三光。</translation>
    </message>
    <message>
        <source>Boar, deer, butterflies</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>猪鹿蝶</translation>
    </message>
    <message>
        <source>Points for this yaku.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>这个役的分数。</translation>
    </message>
    <message>
        <source>Ribbon sets</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>赤短与青短</translation>
    </message>
    <message>
        <source>Points for the poetry or the blue ribbons.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>赤短或青短的分数。</translation>
    </message>
    <message>
        <source>Three-card sets</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>三张一组的役</translation>
    </message>
    <message>
        <source>A set either gains 1 for each other card of its kind, or adds to the yaku for five of that kind.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>每多一张同类的牌就加 1 分，或是与该类五张的役分开计算再相加。</translation>
    </message>
    <message>
        <source>Grow</source>
        <comment>sets gain points</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>逐张加分</translation>
    </message>
    <message>
        <source>Add up</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>分开相加</translation>
    </message>
    <message>
        <source>Extra animals</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>多出的种牌</translation>
    </message>
    <message>
        <source>Each animal beyond five adds a point.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>种牌超过五张后，每张加 1 分。</translation>
    </message>
    <message>
        <source>Both ribbon sets</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>赤青短</translation>
    </message>
    <message>
        <source>A bonus for holding the poetry and the blue ribbons.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>同时凑成赤短和青短的奖励分。</translation>
    </message>
    <message>
        <source>Viewing yaku</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>花见酒与月见酒</translation>
    </message>
    <message>
        <source>Points for the Sake Cup with the Curtain, and with the Moon.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>菊上杯配樱上幕，或配芒上月的分数。</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>不采用</translation>
    </message>
    <message>
        <source>1, or 3 after your own call</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>1 分；自己喊过“来来”则 3 分</translation>
    </message>
    <message>
        <source>The cup is also junk</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>菊上杯兼作皮牌</translation>
    </message>
    <message>
        <source>It counts as an animal and as junk.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>同时算种牌和皮牌。</translation>
    </message>
    <message>
        <source>Cards of the month</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>月札</translation>
    </message>
    <message>
        <source>Seven doubles</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>7 分翻倍</translation>
    </message>
    <message>
        <source>Yaku worth 7 or more score double.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>役合计 7 分以上时，得分翻倍。</translation>
    </message>
    <message>
        <source>Opponent&apos;s call doubles</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>反击翻倍</translation>
    </message>
    <message>
        <source>Winning after the opponent&apos;s koi-koi scores double.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>在对手喊“来来”之后获胜，得分翻倍。</translation>
    </message>
    <message>
        <source>Bonus for own calls</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>“来来”奖励</translation>
    </message>
    <message>
        <source>Up to three calls add 1 each; four double the score, five triple it, and so on.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>喊三次以内，每次加 1 分；四次得分变两倍，五次变三倍，以此类推。</translation>
    </message>
    <message>
        <source>{count} min</source>
        <comment>minutes</comment>
        <extracomment>ui/widgets/tiles.py</extracomment>
        <translation>{count} 分钟</translation>
    </message>
    <message>
        <source>Four of a month</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>手四</translation>
    </message>
    <message>
        <source>Two whole months</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>双手四</translation>
    </message>
    <message>
        <source>When a hand is dealt two whole months.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>起手就拿到两组同月四张时。</translation>
    </message>
    <message>
        <source>Four pairs</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>四对</translation>
    </message>
    <message>
        <source>When a hand is dealt four pairs.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>起手就拿到四对时。</translation>
    </message>
    <message>
        <source>Two lucky hands</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>双方都有手役</translation>
    </message>
    <message>
        <source>When both players are dealt a winning hand.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>双方起手都拿到能获胜的牌时。</translation>
    </message>
    <message>
        <source>Drawn round</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>流局</translation>
    </message>
    <message>
        <source>Four pairs on the field</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>场牌四对</translation>
    </message>
    <message>
        <source>When the field is dealt four pairs.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>发出的场牌刚好是四对时。</translation>
    </message>
    <message>
        <source>When the cards run out</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>牌打完时</translation>
    </message>
    <message>
        <source>Who scores if nobody has stopped.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>没有人收手时，由谁得分。</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>无人得分</translation>
    </message>
    <message>
        <source>The dealer</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>庄家</translation>
    </message>
    <message>
        <source>The better yaku</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>役较大的一方</translation>
    </message>
    <message>
        <source>Dealer&apos;s privilege</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>亲权（庄家特权）</translation>
    </message>
    <message>
        <source>The dealer&apos;s points when the cards run out, if the rule above gives any.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>牌打完时庄家的得分，仅在上一条规则让庄家得分时适用。</translation>
    </message>
    <message>
        <source>Next dealer</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>下一局的庄家</translation>
    </message>
    <message>
        <source>Who deals after a round.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>一局结束后由谁坐庄。</translation>
    </message>
    <message>
        <source>The winner</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>赢家</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <comment>who deals</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Standard, with doubling</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>标准（有翻倍）</translation>
    </message>
    <message>
        <source>Seven points or more score double, and so does beating a koi-koi.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>7 分以上翻倍；在对手喊“来来”后获胜也翻倍。</translation>
    </message>
    <message>
        <source>Simple scoring</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>简易计分</translation>
    </message>
    <message>
        <source>Yaku just add up, and nothing is doubled.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>役的分数直接相加，一律不翻倍。</translation>
    </message>
    <message>
        <source>The round&apos;s own month is a yaku. There are no viewing yaku, and the loser pays.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>集齐本局月份的牌也算役。没有花见酒和月见酒，分数由输家支付。</translation>
    </message>
    <message>
        <source>Thirty-point stakes</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>30 分争夺赛</translation>
    </message>
    <message>
        <source>Yaku</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>役</translation>
    </message>
    <message>
        <source>No yaku yet</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>尚未成役</translation>
    </message>
    <message>
        <source>Month: {flower}</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>本月：{flower}</translation>
    </message>
    <message>
        <source>{player} needs {points}</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>{player} 目标 {points} 分</translation>
    </message>
    <message>
        <source>If {player} stops first, you score nothing.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>若 {player} 先收手，你一分也拿不到。</translation>
    </message>
    <message>
        <source>If you add nothing before the cards run out, your yaku are lost.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>牌打完前若没再加分，役就作废。</translation>
    </message>
    <message>
        <source>Koi-koi or stop?</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>来来，还是收手？</translation>
    </message>
    <message>
        <source>Capture cards to make a yaku, a scoring set. Then stop and score it, or play on for more.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>吃牌来凑成“役”，也就是能得分的牌型，然后选择收手拿分，或继续争取更多。</translation>
    </message>
    <message>
        <source>A card may serve several yaku, but only the best yaku of brights counts.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>一张牌可以同时用在多个役，但光牌的役只计最高的一个。</translation>
    </message>
    <message>
        <source>Each further animal, ribbon or junk card adds a point.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>种牌、短册或皮牌每多一张加 1 分。</translation>
    </message>
    <message>
        <source>Each further ribbon or junk card adds a point.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>短册或皮牌每多一张加 1 分。</translation>
    </message>
    <message>
        <source>A set of three animals or ribbons gains a point for each other card of its kind, and replaces the yaku for five.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>三张一组的种牌或短册役，每多一张同类的牌加 1 分，并取代五张的役。</translation>
    </message>
    <message>
        <source>Both ribbon sets together earn a bonus of {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>同时凑成赤短和青短，另加 {points} 分。</translation>
    </message>
    <message>
        <source>After your own call, each viewing yaku is worth {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>自己喊过“来来”之后，花见酒和月见酒各值 {points} 分。</translation>
    </message>
    <message>
        <source>The Sake Cup counts as an animal and as junk.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>菊上杯同时算种牌和皮牌。</translation>
    </message>
    <message>
        <source>If the cards run out, nobody scores.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>牌打完时，无人得分。</translation>
    </message>
    <message>
        <source>If the cards run out, the dealer scores {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>牌打完时，庄家得 {points} 分。</translation>
    </message>
    <message>
        <source>If the cards run out, the better yaku win. If there are none, the dealer scores {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>牌打完时，役较大的一方获胜。双方都没有役，则庄家得 {points} 分。</translation>
    </message>
    <message>
        <source>Whenever a turn raises your yaku, you choose. Stop, and you win the round and score them. Call koi-koi, and play goes on until either player&apos;s yaku rise again.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>每当役的分数增加，你就要做出选择。收手，就赢得本局并拿到分数。喊“来来”，则继续打，直到任一方的役再次加分。</translation>
    </message>
    <message>
        <source>Only the player who stops scores. On your last turn, a rise stops the round by itself.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>只有收手的玩家能得分。在你的最后一个回合，役一加分就会自动收手。</translation>
    </message>
    <message>
        <source>Lucky hands</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>手役</translation>
    </message>
    <message>
        <source>The match</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>整场对局</translation>
    </message>
    <message>
        <source>The players take turns to deal.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>双方轮流坐庄。</translation>
    </message>
    <message>
        <source>The first player starts with {start} points, wins on reaching {target}, and loses at 0.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>第一位玩家从 {start} 分开始，达到 {target} 分就获胜，降到 0 分就落败。</translation>
    </message>
    <message>
        <source>Drag your Silver Grass onto the Moon, or click one and then the other.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>把你的芒草拖到芒上月，或依次点击这两张牌。</translation>
    </message>
    <message>
        <source>Cards score only in sets, called yaku. These three brights make one, and you have the first.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>牌要凑成牌型才有分，这种牌型叫做“役”。这三张光牌就是一个役，你已经拿到第一张了。</translation>
    </message>
    <message>
        <source>Two cards match your Cherry, so you choose. Put it on the Curtain.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>有两张牌能和你的樱花配对，由你来选。把它放到樱上幕。</translation>
    </message>
    <message>
        <source>You may play a card that matches nothing. Lay your Iris on the field.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>也可以打出无法配对的牌。把你的菖蒲打到场上。</translation>
    </message>
    <message>
        <source>Lucky! The flip was the Bridge, of the same month, and it captured your Iris.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>运气真好！翻出的是同月份的菖蒲八桥，把你的菖蒲吃回来了。</translation>
    </message>
    <message>
        <source>Now take the Crane with your Pine, for your third bright.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>现在用松树吃下松上鹤，拿到第三张光牌。</translation>
    </message>
    <message>
        <source>The Sake Cup makes a yaku with the Moon, and another with the Curtain. Take it.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>菊上杯配芒上月是一个役，配樱上幕又是一个。吃下它吧。</translation>
    </message>
    <message>
        <source>That makes 15, and 7 or more score double. If your opponent stopped first, you would get nothing. Stop.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>这样就有 15 分，而且 7 分以上还会翻倍。若被对手先收手，你就一分也没有。收手吧。</translation>
    </message>
    <message>
        <source>That is the whole game. The side panel shows which yaku each of you can still make. Play on!</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>玩法就是这样。侧栏会显示双方还能凑成哪些役。继续玩吧！</translation>
    </message>
    <message>
        <source>Win points from each other. Every koi-koi raises the stake.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>互相赢取分数。每喊一次“来来”，输赢就更大。</translation>
    </message>
    <message>
        <source>The cards ran out.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>牌打完了。</translation>
    </message>
    <message>
        <source>Seven points or more</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>7 分以上</translation>
    </message>
    <message>
        <source>The opponent called koi-koi</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>对手喊过“来来”</translation>
    </message>
    <message>
        <source>Rainy four</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>雨四光</translation>
    </message>
    <message>
        <source>The Rain Man and any three other brights.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>小野道风加上其他任意三张光牌。</translation>
    </message>
    <message>
        <source>Any three, but not the Rain Man.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>小野道风以外的任意三张。</translation>
    </message>
    <message>
        <source>Blossom viewing</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>花见酒</translation>
    </message>
    <message>
        <source>Moon viewing</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>月见酒</translation>
    </message>
    <message>
        <source>All four cards of the round&apos;s month.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>本局月份的全部四张牌。</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <comment>on the Japanese cards</comment>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>赤短</translation>
    </message>
    <message>
        <source>Bonus for both ribbon sets</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>赤青短奖励</translation>
    </message>
    <message>
        <source>Any ten.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>任意十张。</translation>
    </message>
    <message>
        <source>A lucky hand, straight from the deal.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>一发牌就成立的手役。</translation>
    </message>
    <message>
        <source>Koi-koi</source>
        <comment>the call</comment>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>来来</translation>
    </message>
    <message>
        <source>Points for this yak; 0 leaves it out.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>这个约的分数；0 表示不采用。</translation>
    </message>
    <message>
        <source>Payment for yak</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>约的支付方式</translation>
    </message>
    <message>
        <source>A yak is a set of cards that earns extra points.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>“约”是能额外得分的牌型。</translation>
    </message>
    <message>
        <source>Each opponent pays</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>每位对手支付</translation>
    </message>
    <message>
        <source>Added once; nobody pays</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>只加一次，无人支付</translation>
    </message>
    <message>
        <source>Yak cancel</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>约互相抵消</translation>
    </message>
    <message>
        <source>With three or more yak at the table, none scores.</source>
        <extracomment>games/minhwatu/game.py</extracomment>
        <translation>全桌出现三个以上的约时，全部不计分。</translation>
    </message>
    <message>
        <source>The Warbler and the four brights other than the Rain Man end the round at once.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>集齐四张光牌（小野道风除外）和梅上莺，本局立即结束。</translation>
    </message>
    <message>
        <source>Round score</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>每局计分</translation>
    </message>
    <message>
        <source>Play out every card, and capture the most points.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>把牌全部打完，吃到最多分数的人获胜。</translation>
    </message>
    <message>
        <source>Every opponent pays its holder {points}, and nothing else is scored.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>每位对手付给凑成的人 {points} 分，其他一律不计分。</translation>
    </message>
    <message>
        <source>Everyone then subtracts par, which is {points}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>接着每人扣掉基准分 {points} 分。</translation>
    </message>
    <message>
        <source>The dealer adds {points}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>庄家另加 {points} 分。</translation>
    </message>
    <message>
        <source>The best score of a round deals the next.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>每局得分最高的人下一局坐庄。</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk nothing. The Moon gave you 20.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>光牌 20 分，种牌 10 分，短册 5 分，皮牌没有分。芒上月让你得了 20 分。</translation>
    </message>
    <message>
        <source>Some sets, called yak, earn more. For these three poetry ribbons, every opponent pays you 30.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>有些牌型叫做“约”，能额外得分。凑齐这三张红短，每位对手都要付你 30 分。</translation>
    </message>
    <message>
        <source>Take the second ribbon with your Pine.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>用松树吃下第二张短册。</translation>
    </message>
    <message>
        <source>The Lightning belongs to the willows, so it takes the Swallow. When all hands are empty, the round is scored.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>雷雨和柳树同月份，所以能吃柳上燕。大家的手牌都打完后，就结算本局。</translation>
    </message>
    <message>
        <source>That is the whole game. The side panel shows which yak each player can still make. Play on!</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>玩法就是这样。侧栏会显示每位玩家还能凑成哪些约。继续玩吧！</translation>
    </message>
    <message>
        <source>Par is an even share of the card points.</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>基准分是全部牌分除以人数。</translation>
    </message>
    <message>
        <source>All points</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>全部分数</translation>
    </message>
    <message>
        <source>Points above or below par</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>与基准分的差额</translation>
    </message>
    <message>
        <source>Standard, opponents pay</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>标准（对手支付）</translation>
    </message>
    <message>
        <source>Yak are a bonus, three of them cancel out, and yongko wins outright.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>约是额外加分，出现三个就互相抵消；凑成“龙科”直接获胜。</translation>
    </message>
    <message>
        <source>Card points: {points}</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>牌分：{points}</translation>
    </message>
    <message>
        <source>Yak</source>
        <extracomment>games/minhwatu/presenter.py</extracomment>
        <translation>约</translation>
    </message>
    <message>
        <source>Every opponent pays for each yak.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>每个约都由每位对手支付。</translation>
    </message>
    <message>
        <source>Family game, with yongko</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>家庭玩法（含龙科）</translation>
    </message>
    <message>
        <source>Par: {points}</source>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>基准分：{points}</translation>
    </message>
    <message>
        <source>Yak cancelled</source>
        <extracomment>games/minhwatu/game.py</extracomment>
        <translation>约已抵消</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <comment>on level scores</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>本局打平</translation>
    </message>
    <message>
        <source>Card points</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>牌分</translation>
    </message>
    <message>
        <source>Dealer&apos;s bonus</source>
        <extracomment>kits/fishing/counting/scorer.py</extracomment>
        <translation>庄家加分</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>基准分</translation>
    </message>
    <message>
        <source>Bright</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>光牌</translation>
    </message>
    <message>
        <source>Animal</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>种牌</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>短册</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>皮牌</translation>
    </message>
    <message>
        <source>Brights</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>光牌</translation>
    </message>
    <message>
        <source>Animals</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>种牌</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>短册</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>a pile of these cards, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>皮牌</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>红短</translation>
    </message>
    <message>
        <source>Blue ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>青短</translation>
    </message>
    <message>
        <source>Plain ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>草短</translation>
    </message>
    <message>
        <source>Four irises</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>四张兰草</translation>
    </message>
    <message>
        <source>Four maples</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>四张红叶</translation>
    </message>
    <message>
        <source>Four willows</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>四张柳树</translation>
    </message>
    <message>
        <source>Five brights</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>五光</translation>
    </message>
    <message>
        <source>Four paulownias</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>四张桐花</translation>
    </message>
    <message>
        <source>Yongko</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>龙科</translation>
    </message>
    <message>
        <source>Has no card left to play, and only flips.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>没有手牌可出，只翻牌。</translation>
    </message>
    <message>
        <source>Shakes {flower}: a win this round counts double. It costs no turn, but shows the others three cards.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>用{flower}摇牌：本局赢了翻倍。不占回合，但要亮出三张牌给其他人看。</translation>
    </message>
    <message>
        <source>Trades the joker for {points} points and a new card, and still has the turn.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>用鬼牌换得 {points} 分并补摸一张，之后仍可出牌。</translation>
    </message>
    <message>
        <source>Keeps the joker as {junk} junk, draws a new card, and still has the turn.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>收下鬼牌，算 {junk} 张皮牌，补摸一张后仍可出牌。</translation>
    </message>
    <message>
        <source>Keeps the joker as {junk} junk, and flips twice instead of playing a card.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>收下鬼牌，算 {junk} 张皮牌，不再出牌，改为翻两张。</translation>
    </message>
    <message>
        <source>It also steals a junk card from each opponent who has one.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>还能从每位有皮牌的对手那里抢一张。</translation>
    </message>
    <message>
        <source>Hides a whole month, and gives up a sure win to play for more.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>不亮出同月四张，放弃直接获胜，争取更高分。</translation>
    </message>
    <message>
        <source>Would rather not plant these beans.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>不想种这些豆子。</translation>
    </message>
    <message>
        <source>So far the hand is only {card}.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>目前手牌只有{card}。</translation>
    </message>
    <message>
        <source>The hand is “{hand}”.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>这手牌是“{hand}”。</translation>
    </message>
    <message>
        <source>Bets, to make weaker hands pay for staying in.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>下注，让较弱的牌付出代价才能留下。</translation>
    </message>
    <message>
        <source>Bets a middling hand: the others may fold, and if they call it can still win.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>用中等的牌下注：其他人可能弃牌，就算跟注也还有机会赢。</translation>
    </message>
    <message>
        <source>Checks, which costs nothing and hides a good hand.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>过牌：不必付出代价，还能藏住好牌。</translation>
    </message>
    <message>
        <source>Checks: the hand isn&apos;t strong, and staying in costs nothing.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>过牌：这手牌不强，而留下不必付出代价。</translation>
    </message>
    <message>
        <source>Calls: the hand wins often enough for that price.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>跟注：这手牌的胜率值得这个代价。</translation>
    </message>
    <message>
        <source>Folds: the hand wins too seldom for that price.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>弃牌：这手牌的胜率不值得这个代价。</translation>
    </message>
    <message>
        <source>There is little between calling and folding.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>跟注和弃牌差别不大。</translation>
    </message>
    <message>
        <source>Calls although the odds fall short: always folding such a hand would reward bluffs.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>胜率不足仍然跟注：这种牌若总是弃牌，对手诈唬就能得利。</translation>
    </message>
    <message>
        <source>Folds all the same: those odds are an estimate, and perfect play may give this hand up.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>仍然弃牌：胜率只是估计，最佳策略也可能放弃这手牌。</translation>
    </message>
    <message>
        <source>Better than “{move}”, by {lead} points on average.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>比“{move}”好，平均多 {lead} 分。</translation>
    </message>
    <message>
        <source>Playing on ends better than {sure:+} in {better:.0%} of the deals and worse in {worse:.0%}. On average it makes {mean:+} points.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>继续打，结果高于 {sure:+} 分的概率是 {better:.0%}，低于的概率是 {worse:.0%}，平均为 {mean:+} 分。</translation>
    </message>
    <message>
        <source>Giving {give} away is cheaper than planting them (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>把{give}送人比自己种划算（约 {gain:+.1f} 金币）。</translation>
    </message>
    <message>
        <source>Has a use for {get}, and they cost nothing (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>用得上{get}，而且不必付出代价（约 {gain:+.1f} 金币）。</translation>
    </message>
</context>
</TS>
