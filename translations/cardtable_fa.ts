<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa" sourcelanguage="en">
<context>
    <name>cardtable</name>
    <message>
        <source>Card</source>
        <extracomment>kits/flowers/cards.py</extracomment>
        <translation>کارت</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>kits/flowers/cards.py</extracomment>
        <translation>گل</translation>
    </message>
    <message>
        <source>Field</source>
        <comment>the face-up cards in the middle</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>زمین</translation>
    </message>
    <message>
        <source>Lay it here</source>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>اینجا بگذارید</translation>
    </message>
    <message numerus="yes">
        <source>Stock: {n} cards</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>
            <numerusform>دسته: {n} کارت</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>دور {number} از {rounds}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>دور {number}</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>دور</translation>
    </message>
    <message>
        <source>{player} needs {card} for {set}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} برای «{set}» به {card} نیاز دارد.</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>دور از دسترس</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>مجموع: {points}</translation>
    </message>
    <message>
        <source>Dealer: plays first</source>
        <extracomment>kits/fishing/table/plates.py</extracomment>
        <translation>پخش‌کننده: اول بازی می‌کند</translation>
    </message>
    <message numerus="yes">
        <source>{player}: {n} cards in hand</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}: {n} کارت در دست</numerusform>
        </translation>
    </message>
    <message>
        <source>Japanese hanafuda</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>هانافودای ژاپنی</translation>
    </message>
    <message>
        <source>Korean hwatu</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>هواتوی کره‌ای</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>طرح کارت‌ها</translation>
    </message>
    <message>
        <source>Only the pictures change.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>فقط تصویرها عوض می‌شود.</translation>
    </message>
    <message>
        <source>Corner indices</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>نشان گوشهٔ کارت</translation>
    </message>
    <message>
        <source>Mark each card with its month and kind.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>ماه و نوع هر کارت روی آن نشان داده می‌شود.</translation>
    </message>
    <message>
        <source>Play the card to the field, in the middle.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>کارت را روی زمین، وسط میز، بازی کنید.</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn: {player} is to move.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>نوبت شما نیست: نوبت {player} است.</translation>
    </message>
    <message>
        <source>There was nothing to decide.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>انتخاب دیگری نبود.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <extracomment>core/match.py</extracomment>
        <translation>بازی تمام شده است.</translation>
    </message>
    <message>
        <source>{player} is to move.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>نوبت {player} است.</translation>
    </message>
    <message>
        <source>Choose one of the two field cards that match {card}.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>یکی از دو کارت زمین را که با {card} جور است انتخاب کنید.</translation>
    </message>
    <message>
        <source>Flip the top card of the stock.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>کارت روی دسته را رو کنید.</translation>
    </message>
    <message>
        <source>Play a card. The marked ones can capture.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>کارتی بازی کنید. علامت‌دارها می‌توانند کارت بردارند.</translation>
    </message>
    <message>
        <source>Nothing matches: lay a card on the field.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>هیچ کارتی جور نیست: یکی را روی زمین بگذارید.</translation>
    </message>
    <message>
        <source>Put the joker with your captures.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>جوکر را کنار کارت‌های جمع‌شده‌تان بگذارید.</translation>
    </message>
    <message>
        <source>Put it on its month to capture.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>برای برداشتن، آن را روی هم‌ماهش بگذارید.</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>
            <numerusform>{n} امتیاز</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>مجموع</translation>
    </message>
    <message>
        <source>{player} wins the round</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>برندهٔ دور: {player}</translation>
    </message>
    <message>
        <source>Month {month}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>ماه {month}</translation>
    </message>
    <message>
        <source>A tie: draw again</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>مساوی: دوباره بکشید</translation>
    </message>
    <message>
        <source>The earliest month deals.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>صاحب زودترین ماه پخش می‌کند.</translation>
    </message>
    <message>
        <source>{player} deals first</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} اول پخش می‌کند</translation>
    </message>
    <message>
        <source>Round {number}: {player} deals.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>دور {number}: پخش با {player}.</translation>
    </message>
    <message>
        <source>A lucky hand voids the deal.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>دستِ شانس، پخش را باطل می‌کند.</translation>
    </message>
    <message>
        <source>The field is four pairs.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>روی زمین چهار جفت است.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>پخش دوباره</translation>
    </message>
    <message>
        <source>{player} plays {cards}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} از دستش {cards} را بازی کرد.</translation>
    </message>
    <message>
        <source>{player} flips {card}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} از دسته {card} را رو کرد.</translation>
    </message>
    <message>
        <source>{player} stops.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} استاپ کرد.</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>این دور مساوی شد</translation>
    </message>
    <message>
        <source>{player} wins the match</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>برندهٔ بازی: {player}</translation>
    </message>
    <message>
        <source>{players} share the win</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{players} با هم برنده شدند</translation>
    </message>
    <message>
        <source>Last round</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>دور آخر</translation>
    </message>
    <message>
        <source>The deal of round {number} must hold every card once.</source>
        <extracomment>kits/rounds/dealer.py</extracomment>
        <translation>در پخش دور {number} هر کارت باید دقیقاً یک بار بیاید.</translation>
    </message>
    <message>
        <source>The dealer of round {number} isn&apos;t at the table.</source>
        <extracomment>kits/rounds/dealer.py</extracomment>
        <translation>پخش‌کنندهٔ دور {number} سر میز نیست.</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>اول به پرسش پاسخ دهید.</translation>
    </message>
    <message>
        <source>{card} isn&apos;t in your hand.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>{card} در دست شما نیست.</translation>
    </message>
    <message>
        <source>A card captures only field cards of its own month.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>هر کارت فقط هم‌ماه‌های خودش را از زمین برمی‌دارد.</translation>
    </message>
    <message>
        <source>There is no choice of capture to make now.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>الان انتخابی برای برداشتن ندارید.</translation>
    </message>
    <message>
        <source>There is nothing to call now. Play a card.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>الان چیزی برای اعلام نیست. کارتی بازی کنید.</translation>
    </message>
    <message>
        <source>The rules allow no such move now. Play a card.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>قوانین الان چنین حرکتی را اجازه نمی‌دهد. کارتی بازی کنید.</translation>
    </message>
    <message>
        <source>Play {card} and take {other}</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>بازی کردن {card} و برداشتن {other}</translation>
    </message>
    <message>
        <source>Play {card}</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>بازی کردن {card}</translation>
    </message>
    <message>
        <source>Take {card}</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>برداشتن {card}</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>end the round and score</comment>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>استاپ</translation>
    </message>
    <message>
        <source>Takes what is worth most right now.</source>
        <extracomment>kits/fishing/greedy.py</extracomment>
        <translation>هر چه را الان باارزش‌تر است برمی‌دارد.</translation>
    </message>
    <message>
        <source>“{text}” is not a move.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>«{text}» حرکت نیست.</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>
            <numerusform>{n} دور</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>طول بازی</translation>
    </message>
    <message>
        <source>When the match ends.</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>بازی کِی تمام می‌شود.</translation>
    </message>
    <message>
        <source>First to 50 points</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>تا ۵۰ امتیاز</translation>
    </message>
    <message>
        <source>Takes {cards}, which completes “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{cards} را برمی‌دارد و «{set}» کامل می‌شود.</translation>
    </message>
    <message numerus="yes">
        <source>Takes {card}: {player} is {n} cards from “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>
            <numerusform>{card} را برمی‌دارد: {player} تا «{set}» {n} کارت فاصله دارد.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stops and takes the points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>استاپ می‌کند و امتیاز را می‌گیرد.</translation>
    </message>
    <message>
        <source>Plays on for more points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>برای امتیاز بیشتر ادامه می‌دهد.</translation>
    </message>
    <message>
        <source>Plays {card}, which captures nothing.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card} را بازی می‌کند که چیزی برنمی‌دارد.</translation>
    </message>
    <message>
        <source>Takes {card}, and is one card from “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card} را برمی‌دارد و تا «{set}» یک کارت فاصله دارد.</translation>
    </message>
    <message>
        <source>Takes {cards}.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{cards} را برمی‌دارد.</translation>
    </message>
    <message>
        <source>Takes {card}: “{set}” then came together in {chance:.0%} of the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card} را برمی‌دارد: با این کار «{set}» در {chance:.0%} شبیه‌سازی‌ها جور شد.</translation>
    </message>
    <message>
        <source>Takes {cards} first: {later} can wait, since nobody else can capture it.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>اول {cards} را برمی‌دارد: برای {later} عجله‌ای نیست، چون کس دیگری نمی‌تواند آن را بردارد.</translation>
    </message>
    <message>
        <source>Takes {cards}, which did best in the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{cards} را برمی‌دارد که در شبیه‌سازی‌ها بهترین نتیجه را داد.</translation>
    </message>
    <message>
        <source>Plays {card}, which nobody else can capture.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card} را بازی می‌کند که کس دیگری نمی‌تواند آن را بردارد.</translation>
    </message>
    <message>
        <source>Plays {card}: the play so far suggests that nobody else holds that month.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card} را بازی می‌کند: از روند بازی پیداست که کس دیگری آن ماه را ندارد.</translation>
    </message>
    <message>
        <source>Plays {card}, and holds {other} to capture it later.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card} را بازی می‌کند و {other} را نگه می‌دارد تا بعداً آن را بردارد.</translation>
    </message>
    <message>
        <source>Hanafuda</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>هانافودا</translation>
    </message>
    <message>
        <source>Hwatu</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>هواتو</translation>
    </message>
    <message>
        <source>The evergreen pine greets the New Year and stands for a long life.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>کاج همیشه‌سبز به پیشواز سال نو می‌رود و نماد عمر دراز است.</translation>
    </message>
    <message>
        <source>The plum flowers while snow still lies, and so stands for hope.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>آلو وقتی شکوفه می‌دهد که هنوز برف بر زمین است؛ برای همین نماد امید است.</translation>
    </message>
    <message>
        <source>Cherry blossom falls within days: beauty that does not last.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>شکوفهٔ گیلاس چندروزه می‌ریزد: زیبایی‌ای که نمی‌پاید.</translation>
    </message>
    <message>
        <source>Wisteria ends the spring. It hangs down in hanafuda and grows upward in hwatu.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>گلیسین پایان بهار است. در هانافودا آویزان است و در هواتو رو به بالا می‌روید.</translation>
    </message>
    <message>
        <source>The iris, with leaves like swords, stands for courage. Koreans call it an orchid.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>زنبق با برگ‌های شمشیری‌اش نماد شجاعت است. کره‌ای‌ها به آن ارکیده می‌گویند.</translation>
    </message>
    <message>
        <source>The peony came from China as the king of flowers.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>گل صدتومانی با لقب شاهِ گل‌ها از چین آمد.</translation>
    </message>
    <message>
        <source>Bush clover, with its arching stems, is one of the seven plants of autumn.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>شبدر بوته‌ای با ساقه‌های کمانی‌اش یکی از هفت گیاه پاییز است.</translation>
    </message>
    <message>
        <source>A hill of silver grass is the place to watch the autumn moon.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>تپهٔ پوشیده از نی نقره‌ای جای تماشای ماه پاییزی است.</translation>
    </message>
    <message>
        <source>The chrysanthemum has its own autumn festival, and promises long life.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>داوودی جشن پاییزی خودش را دارد و نوید عمر دراز می‌دهد.</translation>
    </message>
    <message>
        <source>Red maple leaves drift down the river at the end of autumn.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>آخر پاییز، برگ‌های سرخ افرا با رود می‌روند.</translation>
    </message>
    <message>
        <source>The willow bends in the storm without breaking. Koreans call this suit rain.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>بید در توفان خم می‌شود اما نمی‌شکند. کره‌ای‌ها به این خال «باران» می‌گویند.</translation>
    </message>
    <message>
        <source>The broad-leaved paulownia is an emblem of rulers.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>پالونیای پهن‌برگ نشان فرمانروایان است.</translation>
    </message>
    <message>
        <source>A crane, the bird of good fortune, looks up at the red sun.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>درنا، پرندهٔ خوشبختی، به خورشید سرخ می‌نگرد.</translation>
    </message>
    <message>
        <source>A bush warbler, whose first song opens the spring.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>بلبل ژاپنی، که بهار با نخستین آوازش آغاز می‌شود.</translation>
    </message>
    <message>
        <source>A curtain screens a party under the blossom.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>پرده‌ای بزم زیر شکوفه‌ها را از چشم‌ها می‌پوشاند.</translation>
    </message>
    <message>
        <source>A cuckoo crosses the crescent moon, calling in the summer.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>فاخته‌ای از برابر هلال ماه می‌گذرد و تابستان را صدا می‌زند.</translation>
    </message>
    <message>
        <source>The eight-plank bridge from the Tales of Ise. It counts as an animal.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>پل هشت‌تخته از «قصه‌های ایسه». حیوان حساب می‌شود.</translation>
    </message>
    <message>
        <source>Two butterflies circle the flower.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>دو پروانه دور گل می‌چرخند.</translation>
    </message>
    <message>
        <source>A wild boar leaves its bed in the thicket.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>گرازی از کنامش در بیشه بیرون می‌آید.</translation>
    </message>
    <message>
        <source>The full moon rises in a red sky.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>ماه کامل در آسمانی سرخ بالا می‌آید.</translation>
    </message>
    <message>
        <source>Three wild geese arrive for the winter.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>سه غاز وحشی برای زمستان از راه می‌رسند.</translation>
    </message>
    <message>
        <source>A sake cup, for a toast to long life. It counts as an animal, and often as junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>جام ساکه، به سلامتی عمر دراز. حیوان حساب می‌شود و اغلب پوچ هم.</translation>
    </message>
    <message>
        <source>A stag looks back, listening for its mate.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>گوزنی سر برگردانده و گوش به صدای جفتش سپرده است.</translation>
    </message>
    <message>
        <source>The calligrapher Ono no Michikaze learns from a leaping frog never to give up.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>اونو نو میچیکازهٔ خوشنویس از جهش‌های قورباغه‌ای می‌آموزد که هرگز تسلیم نشود.</translation>
    </message>
    <message>
        <source>A swallow swoops between the branches.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>پرستویی میان شاخه‌ها شیرجه می‌رود.</translation>
    </message>
    <message>
        <source>A blank red ribbon that belongs to no trio.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>روبان سرخ بی‌نوشته‌ای که جزو هیچ سه‌تایی نیست.</translation>
    </message>
    <message>
        <source>A thunderstorm hides the willow. In Go-Stop it counts as two junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>توفان و تندر بید را پنهان کرده است. در گو-استاپ دو پوچ حساب می‌شود.</translation>
    </message>
    <message>
        <source>The phoenix, which will land on no other tree.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>ققنوس، که بر هیچ درخت دیگری نمی‌نشیند.</translation>
    </message>
    <message>
        <source>The coloured ground often bears the maker&apos;s name. In Go-Stop it counts as two junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>نام سازنده اغلب روی زمینهٔ رنگی آن می‌آید. در گو-استاپ دو پوچ حساب می‌شود.</translation>
    </message>
    <message>
        <source>An inscribed red strip, like those on which poems are written.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>نوار سرخ نوشته‌دار، از آن‌ها که رویش شعر می‌نویسند.</translation>
    </message>
    <message>
        <source>A strip of poem paper: purple in hanafuda, blue in hwatu.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>نوار کاغذ شعر: در هانافودا بنفش و در هواتو آبی.</translation>
    </message>
    <message>
        <source>A red strip of poem paper, still blank.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>نوار سرخ کاغذ شعر، هنوز نانوشته.</translation>
    </message>
    <message>
        <source>The plant alone.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>فقط خود گیاه.</translation>
    </message>
    <message>
        <source>Hwatu decks add up to six jokers. They have no month, and in Go-Stop they count as extra junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>دسته‌های هواتو تا شش جوکر هم دارند. جوکرها ماه ندارند و در گو-استاپ پوچ اضافه حساب می‌شوند.</translation>
    </message>
    <message>
        <source>Jokers</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>جوکرها</translation>
    </message>
    <message>
        <source>Wild cards</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>کارت‌های همه‌کاره</translation>
    </message>
    <message>
        <source>Bamboo and lotus</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>بامبو و نیلوفر آبی</translation>
    </message>
    <message>
        <source>The story of the cards</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>داستان کارت‌ها</translation>
    </message>
    <message>
        <source>Months</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>ماه‌ها</translation>
    </message>
    <message>
        <source>Kinds</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>نوع‌ها</translation>
    </message>
    <message>
        <source>Yaku</source>
        <comment>scoring combinations</comment>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>یاکوها</translation>
    </message>
    <message>
        <source>Which month is this?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>این کارت مال کدام ماه است؟</translation>
    </message>
    <message>
        <source>What kind of card is this?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>این کارت از چه نوعی است؟</translation>
    </message>
    <message>
        <source>Which yaku needs this card?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>کدام یاکو این کارت را لازم دارد؟</translation>
    </message>
    <message>
        <source>Open to all</source>
        <comment>sets that nobody has begun</comment>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>آزاد برای همه</translation>
    </message>
    <message>
        <source>Nothing more is in reach.</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>ترکیب دیگری در دسترس نیست.</translation>
    </message>
    <message>
        <source>The twelve months</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>دوازده ماه</translation>
    </message>
    <message>
        <source>The 48 cards form twelve months of four, each with its own plant. Every card is also of one kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>۴۸ کارت به دوازده ماهِ چهارکارتی تقسیم می‌شوند و هر ماه گیاه خودش را دارد. هر کارت یک نوع هم دارد.</translation>
    </message>
    <message>
        <source>The cards</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>کارت‌ها</translation>
    </message>
    <message>
        <source>A turn</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>روند نوبت</translation>
    </message>
    <message>
        <source>That ribbon would take them from 4 points to 8, and you hold no card of its month. Stop.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>آن روبان حریف را از ۴ امتیاز به ۸ می‌رساند و شما از ماهش کارتی ندارید. استاپ بگویید.</translation>
    </message>
    <message numerus="yes">
        <source>{n} points, stop at {need}</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>{n} امتیاز، استاپ از {need}</numerusform>
        </translation>
    </message>
    <message>
        <source>Win ×{factor}</source>
        <comment>what a win would be multiplied by; short</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>برد ×{factor}</translation>
    </message>
    <message>
        <source>Risk: {penalties}</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>خطر: {penalties}</translation>
    </message>
    <message numerus="yes">
        <source>{n} ppeok made</source>
        <comment>after a player&apos;s name</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>{n} بار پئوک</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} flip-only turns left</source>
        <comment>after a player&apos;s name</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>{n} نوبتِ فقط رو کردن مانده</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealt: {kan}</source>
        <comment>the worth of a dealt hand; short</comment>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>دست آغازین: {kan}</translation>
    </message>
    <message>
        <source>Stakes ×{factor}</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>داو ×{factor}</translation>
    </message>
    <message>
        <source>{player} has the most card points, but nets {points:+}.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} بیشترین امتیاز کارت‌ها را دارد، اما نتیجهٔ خالصش {points:+} است.</translation>
    </message>
    <message>
        <source>May be void</source>
        <comment>the round; very short</comment>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>شاید باطل شود</translation>
    </message>
    <message>
        <source>Lays {cards}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>{cards} را می‌گذارد.</translation>
    </message>
    <message>
        <source>No card in the hand follows.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>هیچ کارتی در دست دنبالش نمی‌آید.</translation>
    </message>
    <message>
        <source>No run is longer.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>رشتهٔ بلندتری نیست.</translation>
    </message>
    <message>
        <source>No other card can be laid now.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>الان کارت دیگری نمی‌شود گذاشت.</translation>
    </message>
    <message>
        <source>The run can go on with {cards}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>رشته می‌تواند با {cards} ادامه پیدا کند.</translation>
    </message>
    <message>
        <source>If {other} passes, {player} flips a new card.</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>اگر {other} پاس بدهد، {player} کارت تازه‌ای رو می‌کند.</translation>
    </message>
    <message>
        <source>When nobody can follow, a card is flipped. Press Next, and then choose your 5: that lays the whole run at once, and wins the round!</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>وقتی هیچ‌کس کارت مناسب ندارد، یک کارت رو می‌شود. «بعدی» را بزنید و بعد ۵ را انتخاب کنید تا کل رشته را یک‌جا بگذارید و دور را ببرید!</translation>
    </message>
    <message>
        <source>Lay a card of month {month}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>یک کارت از ماه {month} بگذارید.</translation>
    </message>
    <message>
        <source>Lay a marked card.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>یک کارت نشان‌دار بگذارید.</translation>
    </message>
    <message>
        <source>Choose one further on to lay the whole run up to it.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>با انتخاب کارتی جلوتر، کل رشته تا آن گذاشته می‌شود.</translation>
    </message>
    <message>
        <source>Counts as month {month}</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>ماه {month} حساب می‌شود</translation>
    </message>
    <message>
        <source>Counts as any month</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>هر ماهی حساب می‌شود</translation>
    </message>
    <message>
        <source>Counts as any month from {first} to {last}</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>هر ماهی از {first} تا {last} حساب می‌شود</translation>
    </message>
    <message>
        <source>These cards change their month when they are flipped from the stock.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>ماه این کارت‌ها وقتی از دسته رو شوند عوض می‌شود.</translation>
    </message>
    <message>
        <source>This card is the best of the three.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>این کارت از دو کارت دیگر بهتر است.</translation>
    </message>
    <message>
        <source>A bust costs double.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>دست سوخته دوبرابر می‌پردازد.</translation>
    </message>
    <message>
        <source>16 or more loses the stake, even if the dealer is bust too.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>۱۶ یا بیشتر شرط را می‌بازد، حتی اگر پخش‌کننده هم بسوزد.</translation>
    </message>
    <message>
        <source>Below {total} you must draw.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>با کمتر از {total} باید بکشید.</translation>
    </message>
    <message>
        <source>At 15 or more you must stand.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>با ۱۵ یا بیشتر باید بمانید.</translation>
    </message>
    <message>
        <source>Draw, or stand. The nearest to 15 without going over wins.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>بکشید یا بمانید. نزدیک‌ترین دست به ۱۵ که از آن نگذرد می‌برد.</translation>
    </message>
    <message>
        <source>If {player} stops first, you score nothing and they score double.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>اگر {player} زودتر استاپ کند، شما امتیازی نمی‌گیرید و او دوبرابر می‌گیرد.</translation>
    </message>
    <message>
        <source>Some sets, called yak, earn more. These three poetry ribbons add 30 to your score.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>بعضی ترکیب‌ها، به نام یاک، امتیاز بیشتری می‌آورند. این سه روبان شعر ۳۰ امتیاز به شما اضافه می‌کنند.</translation>
    </message>
    <message>
        <source>Take the first ribbon with your Plum.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>روبان اول را با آلویتان بردارید.</translation>
    </message>
    <message>
        <source>Two cards match your Cherry, so you choose. The ribbon completes your yak.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>دو کارت با گیلاس شما جور است، پس انتخاب با شماست. روبان، یاکتان را کامل می‌کند.</translation>
    </message>
    <message>
        <source>A whole month on the field</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>چهار کارت هم‌ماه روی زمین</translation>
    </message>
    <message>
        <source>Four cards of a month, or the three willows, are dealt to the field.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>در پخش، هر چهار کارت یک ماه یا هر سه بید روی زمین می‌آید.</translation>
    </message>
    <message>
        <source>The dealer captures them</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>پخش‌کننده برمی‌دارد</translation>
    </message>
    <message>
        <source>The field is dealt as four pairs.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>در پخش، چهار جفت روی زمین می‌آید.</translation>
    </message>
    <message>
        <source>Four yaku, and the Lightning is wild.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>چهار یاکو دارد و آذرخش همه‌کاره است.</translation>
    </message>
    <message>
        <source>Three yaku</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>سه یاکو</translation>
    </message>
    <message>
        <source>Five brights earn nothing extra.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>پنج نور امتیاز اضافه‌ای ندارد.</translation>
    </message>
    <message>
        <source>Each month has four cards and its own plant, and cards match only by month. These two are both month 8, the silver grass.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>هر ماه چهار کارت و گیاه خودش را دارد و کارت‌ها فقط با هم‌ماهشان جور می‌شوند. این دو کارت از ماه ۸ هستند: نی نقره‌ای.</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk 1. The deck holds 230, so you are ahead once you pass 115.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>نور ۲۰ امتیاز دارد، حیوان ۱۰، روبان ۵ و پوچ ۱. کل دسته ۲۳۰ امتیاز است، پس از ۱۱۵ که بگذرید جلو هستید.</translation>
    </message>
    <message>
        <source>The Crane, the Warbler and the Curtain make a yaku, for which your opponent pays you 25.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>درنا، بلبل و پرده یک یاکو می‌سازند که حریف برایش ۲۵ امتیاز به شما می‌پردازد.</translation>
    </message>
    <message>
        <source>Take the Warbler with your Plum.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>بلبل را با آلویتان بردارید.</translation>
    </message>
    <message>
        <source>The Lightning is wild: it takes any field card but a willow. It strikes only once, so keep it for a card that matters.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>آذرخش همه‌کاره است: هر کارتی جز بید را از زمین برمی‌دارد. فقط یک بار می‌زند، پس آن را برای کارتی مهم نگه دارید.</translation>
    </message>
    <message>
        <source>You have two of the three. When the Curtain turns up, strike! Play on.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>دو تا از سه کارت را دارید. پرده که رو شد، امانش ندهید! حالا ادامه بدهید.</translation>
    </message>
    <message>
        <source>Mushi</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>موشی</translation>
    </message>
    <message>
        <source>A duel with forty cards, and a demon among them.</source>
        <extracomment>games/mushi/listing.py</extracomment>
        <translation>دوئلی با چهل کارت، و دیوی در میانشان.</translation>
    </message>
    <message>
        <source>By the cards in sight, this column is the best of the four.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>با توجه به کارت‌های پیدا، این ستون از سه ستون دیگر بهتر است.</translation>
    </message>
    <message>
        <source>The column drew, so its first two cards made 6 or less, as a rule.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>ستون کارت کشید، پس دو کارت اولش قاعدتاً ۶ یا کمتر بوده است.</translation>
    </message>
    <message>
        <source>The column stood, so it has at least 4 points, and most likely 6 or more.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>ستون کارت نکشید، پس دست‌کم ۴ امتیاز دارد و به احتمال زیاد ۶ یا بیشتر.</translation>
    </message>
    <message>
        <source>Storm</source>
        <comment>three of a month</comment>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>توفان</translation>
    </message>
    <message>
        <source>Three of one month. Of two storms, that with more points wins.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>سه کارت هم‌ماه. از دو توفان، آن که امتیاز بیشتری دارد می‌برد.</translation>
    </message>
    <message>
        <source>Nine and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>نُه و یک</translation>
    </message>
    <message>
        <source>Four and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>چهار و یک</translation>
    </message>
    <message>
        <source>Highest bet</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>سقف شرط</translation>
    </message>
    <message>
        <source>The bank&apos;s limit</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>سقف بانکدار</translation>
    </message>
    <message>
        <source>For all bets of a round together.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>برای مجموع شرط‌های یک دور.</translation>
    </message>
    <message>
        <source>The bank passes</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>تعویض بانکدار</translation>
    </message>
    <message>
        <source>To the next player on the right.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>نوبت به بازیکن سمت راست می‌رسد.</translation>
    </message>
    <message>
        <source>After every round</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>بعد از هر دور</translation>
    </message>
    <message>
        <source>When every column beats it</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>وقتی به همهٔ ستون‌ها ببازد</translation>
    </message>
    <message>
        <source>Equal hands</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>دست‌های برابر</translation>
    </message>
    <message>
        <source>When a column and the bank have the same value.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>وقتی ارزش دست ستون و بانکدار یکی است.</translation>
    </message>
    <message>
        <source>Nobody pays</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>کسی نمی‌پردازد</translation>
    </message>
    <message>
        <source>The bank wins</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>بانکدار می‌برد</translation>
    </message>
    <message>
        <source>Who may have this special hand.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>این دست ویژه برای چه کسی حساب می‌شود.</translation>
    </message>
    <message>
        <source>The bank</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>بانکدار</translation>
    </message>
    <message>
        <source>The columns</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>ستون‌ها</translation>
    </message>
    <message>
        <source>The one must come second</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>یک باید کارت دوم باشد</translation>
    </message>
    <message>
        <source>In four and one, and in nine and one.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>در «چهار و یک» و «نُه و یک».</translation>
    </message>
    <message>
        <source>Pay for four or nine and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>ضریب «چهار و یک» و «نُه و یک»</translation>
    </message>
    <message>
        <source>Pay for a storm</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>ضریب توفان</translation>
    </message>
    <message>
        <source>Pairs may draw</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>کشیدن با جفت</translation>
    </message>
    <message>
        <source>A column of two fours or two nines may try for a storm.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>ستونی که دو تا چهار یا دو تا نُه دارد می‌تواند برای توفان کارت بکشد.</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>کارت‌های بیرون از بازی</translation>
    </message>
    <message>
        <source>Each player sees one card that takes no part, and so knows a little more.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>هر بازیکن یک کارتِ بیرون از بازی را می‌بیند و کمی بیشتر می‌داند.</translation>
    </message>
    <message>
        <source>Equal hands pay nothing, and the special pairs are the bank&apos;s.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>در تساوی کسی نمی‌پردازد و جفت‌های ویژه مال بانکدارند.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>دوبرابر</translation>
    </message>
    <message>
        <source>The bank wins ties. Four and one belongs to the columns, and special pairs pay double.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>در تساوی بانکدار می‌برد. «چهار و یک» مال ستون‌هاست و جفت‌های ویژه دوبرابر می‌برند.</translation>
    </message>
    <message>
        <source>{amount} on column {number}</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>{amount} روی ستون {number}</translation>
    </message>
    <message>
        <source>Four cards start four columns. You bet on a column, and it plays for you against the bank.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>چهار کارت، آغاز چهار ستون‌اند. روی یک ستون شرط می‌بندید و آن ستون برای شما مقابل بانکدار بازی می‌کند.</translation>
    </message>
    <message>
        <source>Add up the months, and keep only the last digit: 7 and 6 make 3. Nine is best.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>ماه‌ها را جمع بزنید و فقط رقم یکان را نگه دارید: ۷ و ۶ می‌شود ۳. نُه از همه بهتر است.</translation>
    </message>
    <message>
        <source>Tap the first column to put a counter on it, and place the bet.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>روی ستون اول بزنید تا یک ژتون رویش بگذارید، بعد شرط را ثبت کنید.</translation>
    </message>
    <message>
        <source>Only you can see its second card. Ten and two make 2, and with 3 or less a column must draw.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>کارت دومش را فقط شما می‌بینید. ده و دو می‌شود ۲، و ستون با ۳ یا کمتر باید کارت بکشد.</translation>
    </message>
    <message>
        <source>A seven: that makes 9, which is called kabu. Now the bank takes its cards. Play on!</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>هفت آمد: می‌شود ۹ که به آن «کابو» می‌گویند. حالا بانکدار کارت‌هایش را می‌کشد. ادامه بدهید!</translation>
    </message>
    <message>
        <source>Four cards are turned up, each the start of a column. The bank gets one face down.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>چهار کارت رو می‌شود که هر کدام آغاز یک ستون است. بانکدار یک کارت روبسته می‌گیرد.</translation>
    </message>
    <message>
        <source>In turn, each player stakes 1 to {most} on any columns. All bets together may come to {limit}.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>هر بازیکن به نوبت از ۱ تا {most} ژتون روی ستون‌های دلخواه می‌گذارد. سقف مجموع شرط‌ها {limit} است.</translation>
    </message>
    <message>
        <source>Each backed column gets a second card, which only its backers see. The first of them draws a third, face up, or stands.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>هر ستونی که رویش شرط بسته‌اند کارت دومی می‌گیرد که فقط صاحبان شرط می‌بینند. نفر اولشان کارت سوم را روباز می‌کشد یا می‌ماند.</translation>
    </message>
    <message>
        <source>A column must draw with 0 to 3 points, and stand with 7 to 9. With 4 to 6 it chooses.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>ستون با ۰ تا ۳ امتیاز باید بکشد و با ۷ تا ۹ باید بماند. با ۴ تا ۶ حق انتخاب دارد.</translation>
    </message>
    <message>
        <source>The bank then takes a second card, and a third if it likes. Each column is compared with the bank, and the loser pays the bets.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>بعد بانکدار کارت دوم و اگر بخواهد کارت سوم را می‌کشد. هر ستون با دست بانکدار مقایسه می‌شود و بازنده شرط‌ها را می‌پردازد.</translation>
    </message>
    <message>
        <source>Equal hands pay nothing.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>در تساوی کسی نمی‌پردازد.</translation>
    </message>
    <message>
        <source>The bank wins with an equal hand.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>در تساوی بانکدار می‌برد.</translation>
    </message>
    <message>
        <source>The bank passes on after every round.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>بانکدار بعد از هر دور عوض می‌شود.</translation>
    </message>
    <message>
        <source>The bank passes on once every backed column has beaten it.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>بانکدار وقتی عوض می‌شود که به همهٔ ستون‌های شرط‌دار ببازد.</translation>
    </message>
    <message>
        <source>In four and one, and in nine and one, the one must be the second card.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>در «چهار و یک» و «نُه و یک»، یک باید کارت دوم باشد.</translation>
    </message>
    <message>
        <source>Oicho-Kabu</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>اویچو-کابو</translation>
    </message>
    <message>
        <source>Back a column of cards to come nearer nine than the bank.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>روی ستونی شرط ببندید که از بانکدار به نُه نزدیک‌تر شود.</translation>
    </message>
    <message>
        <source>Then points, from 9 down to 0: the last digit of the sum of the months.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>بعد امتیازها، از ۹ تا ۰: رقم یکانِ مجموع ماه‌ها.</translation>
    </message>
    <message>
        <source>Put counters on one or more columns, then place the bet.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>روی یک یا چند ستون ژتون بگذارید و شرط را ثبت کنید.</translation>
    </message>
    <message>
        <source>You are the bank, and must stand on this special hand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>شما بانکدارید و با این دست ویژه باید بمانید.</translation>
    </message>
    <message>
        <source>You are the bank. Draw a third card, or stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>شما بانکدارید. کارت سوم را بکشید یا بمانید.</translation>
    </message>
    <message>
        <source>Column {number} has 3 points or less, so it must draw.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>ستون {number} حداکثر ۳ امتیاز دارد، پس باید بکشد.</translation>
    </message>
    <message>
        <source>Column {number} is too high to draw, so it must stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>امتیاز ستون {number} برای کشیدن زیاد است، پس باید بماند.</translation>
    </message>
    <message>
        <source>Column {number}: draw a third card, or stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>ستون {number}: کارت سوم را بکشید یا بمانید.</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>ستون {number}</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>برد</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>باخت</translation>
    </message>
    <message>
        <source>Tied</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>Left of the bank&apos;s limit</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>مانده تا سقف بانکدار</translation>
    </message>
    <message>
        <source>A hand has two or three cards.</source>
        <extracomment>games/oichokabu/scorer.py</extracomment>
        <translation>هر دست دو یا سه کارت دارد.</translation>
    </message>
    <message>
        <source>Butterflies, cup, deer</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>پروانه، جام، گوزن</translation>
    </message>
    <message>
        <source>Cuckoo, bridge, boar</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>فاخته، پل، گراز</translation>
    </message>
    <message>
        <source>Boar, geese, deer</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>گراز، غاز، گوزن</translation>
    </message>
    <message>
        <source>Hiki</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>هیکی</translation>
    </message>
    <message>
        <source>A whole month, from the hand and the field, is taken at once.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>هر چهار کارت یک ماه، از دست و زمین، یک‌جا برداشته می‌شود.</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>سد شد!</translation>
    </message>
    <message>
        <source>The gaji was aimed at a hiki. Its owner takes all four, and the gaji aims again.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>گاجی یک هیکی را نشانه گرفت. صاحب هیکی هر چهار کارت را برمی‌دارد و گاجی دوباره نشانه می‌گیرد.</translation>
    </message>
    <message>
        <source>Pairs need four or six players, and threes need six.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>تیم‌های دونفره چهار یا شش بازیکن می‌خواهند و تیم‌های سه‌نفره شش بازیکن.</translation>
    </message>
    <message>
        <source>A hiki needs all four cards of a month, in your hand and on the field.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>برای هیکی، هر چهار کارت یک ماه باید در دست شما و روی زمین باشد.</translation>
    </message>
    <message>
        <source>Hiki: {flower}</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>هیکیِ {flower}</translation>
    </message>
    <message>
        <source>Sakura has its own values: a bright is worth 20, a ribbon 10, an animal only 5, and junk nothing. Each card shows its points.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>ارزش کارت‌ها در ساکورا فرق دارد: نور ۲۰، روبان ۱۰، حیوان فقط ۵ و پوچ هیچ. امتیاز هر کارت رویش نوشته شده است.</translation>
    </message>
    <message>
        <source>All four cherry cards are in your hand and on the field. That is a hiki: nobody else can get them, and you may take them all in one turn.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>هر چهار کارت گیلاس در دست شما و روی زمین است. به این می‌گویند هیکی: دست کسی به آن‌ها نمی‌رسد و می‌توانید همه را در یک نوبت بردارید.</translation>
    </message>
    <message>
        <source>The Lightning is the gaji. It is wild, and takes any one field card. Keep it for a card that makes or spoils a yaku.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>آذرخش همان گاجی است: همه‌کاره است و یک کارت دلخواه را از زمین برمی‌دارد. آن را برای کارتی نگه دارید که یاکویی را بسازد یا خراب کند.</translation>
    </message>
    <message>
        <source>A yaku is a set of three cards, like these. Each one costs every other side 50 points. Play on!</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>یاکو ترکیبی سه‌کارتی است، مثل این‌ها. هر یاکو از هر طرفِ دیگر ۵۰ امتیاز کم می‌کند. ادامه بدهید!</translation>
    </message>
    <message>
        <source>Partners sit apart, and share one pile and one score.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>یارها کنار هم نمی‌نشینند و کارت‌های جمع‌شده و امتیازشان مشترک است.</translation>
    </message>
    <message>
        <source>Sakura</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>ساکورا</translation>
    </message>
    <message>
        <source>The wild card</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>کارت همه‌کاره</translation>
    </message>
    <message>
        <source>The Lightning is the gaji. Played from the hand, it must take one field card of any month. On the field it is only a willow.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>آذرخش همان گاجی است. اگر از دست بازی شود، باید یک کارت را، از هر ماهی، از زمین بردارد. روی زمین فقط یک بید است.</translation>
    </message>
    <message>
        <source>Flipped from the stock, it is wild too.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>اگر از دسته رو شود هم همه‌کاره است.</translation>
    </message>
    <message>
        <source>At the end, the side that used it takes what is left of the month that it struck. Other cards on the field are nobody&apos;s.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>در پایان، طرفی که آن را به کار برده باقی‌ماندهٔ ماهی را که زده برمی‌دارد. بقیهٔ کارت‌های زمین به کسی نمی‌رسد.</translation>
    </message>
    <message>
        <source>At the end, the side that used it takes all that is left on the field.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>در پایان، طرفی که آن را به کار برده هر چه روی زمین مانده برمی‌دارد.</translation>
    </message>
    <message>
        <source>If all four cards of a month are in your hand and on the field, you may take them in place of playing a card. You may also wait.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>اگر هر چهار کارت یک ماه در دست شما و روی زمین باشد، می‌توانید به‌جای بازی کردن کارت، آن‌ها را بردارید. صبر هم می‌توانید بکنید.</translation>
    </message>
    <message>
        <source>A gaji that is aimed at somebody else&apos;s hiki is blocked: they take all four at once, and it aims again.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>اگر گاجی هیکیِ کس دیگری را نشانه بگیرد، سد می‌شود: او هر چهار کارت را فوراً برمی‌دارد و گاجی دوباره نشانه می‌گیرد.</translation>
    </message>
    <message>
        <source>Partners</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>بازی تیمی</translation>
    </message>
    <message>
        <source>Victories</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>تعداد بردها</translation>
    </message>
    <message>
        <source>The best score of a round earns one victory, and only victories count for the match.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>بهترین امتیاز هر دور یک برد می‌آورد و در کل بازی فقط بردها حساب می‌شود.</translation>
    </message>
    <message>
        <source>A lead of {points} or more earns one more.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>اختلاف {points} امتیاز یا بیشتر یک برد دیگر هم می‌آورد.</translation>
    </message>
    <message>
        <source>Hawaii&apos;s family game, alone or with a partner.</source>
        <extracomment>games/sakura/listing.py</extracomment>
        <translation>بازی خانوادگی هاوایی، تکی یا با یار.</translation>
    </message>
    <message>
        <source>Players on a side</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>تعداد نفرات هر تیم</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>هر کس برای خودش</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>دونفره</translation>
    </message>
    <message>
        <source>Threes</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>سه‌نفره</translation>
    </message>
    <message>
        <source>A flipped gaji</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>گاجیِ روشده</translation>
    </message>
    <message>
        <source>The gaji is the Lightning, which is wild when it is played from the hand.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>گاجی همان آذرخش است که اگر از دست بازی شود همه‌کاره است.</translation>
    </message>
    <message>
        <source>Is wild too</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>باز هم همه‌کاره است</translation>
    </message>
    <message>
        <source>Is only a willow</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>فقط یک بید است</translation>
    </message>
    <message>
        <source>Left-over cards</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>کارت‌های باقی‌مانده</translation>
    </message>
    <message>
        <source>What the side that used the gaji takes from the field at the end.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>طرفی که گاجی را به کار برده در پایان چه چیزی از زمین برمی‌دارد.</translation>
    </message>
    <message>
        <source>The month that it struck</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>ماهی که زده است</translation>
    </message>
    <message>
        <source>All of them</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>همهٔ آن‌ها</translation>
    </message>
    <message>
        <source>The stock, with two players</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>دسته، در بازی دونفره</translation>
    </message>
    <message>
        <source>Eight cards are still in the stock when the hands are empty.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>وقتی دست‌ها خالی می‌شود، هنوز هشت کارت در دسته مانده است.</translation>
    </message>
    <message>
        <source>Is flipped to the end</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>تا آخر رو می‌شود</translation>
    </message>
    <message>
        <source>Is left</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>دست‌نخورده می‌ماند</translation>
    </message>
    <message>
        <source>The match is won on</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>ملاک برد بازی</translation>
    </message>
    <message>
        <source>A victory is a round that was won.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>هر دوری که ببرید یک برد است.</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>what a match is won on</comment>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>امتیاز</translation>
    </message>
    <message>
        <source>A big win</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>برد بزرگ</translation>
    </message>
    <message>
        <source>In a match for victories, a long lead over the next side counts for more.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>وقتی ملاک تعداد بردهاست، اختلاف زیاد با طرف دوم بیشتر حساب می‌شود.</translation>
    </message>
    <message>
        <source>Counts once</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>یک برد حساب می‌شود</translation>
    </message>
    <message>
        <source>Basa: twice, from 100</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>باسا: دو برد، از ۱۰۰ امتیاز</translation>
    </message>
    <message>
        <source>Chu: twice, from 50</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>چو: دو برد، از ۵۰ امتیاز</translation>
    </message>
    <message>
        <source>Twice from 50, three times from 100</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>دو برد از ۵۰، سه برد از ۱۰۰</translation>
    </message>
    <message>
        <source>Each for themselves, for the most points.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>هر کس برای خودش بازی می‌کند تا بیشترین امتیاز را بگیرد.</translation>
    </message>
    <message>
        <source>Pairs share a pile, and their cards combine into yaku.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>کارت‌های دو یار روی هم می‌رود و با هم یاکو می‌سازد.</translation>
    </message>
    <message>
        <source>Each round won counts once, and twice with a lead of 100.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>بردن هر دور یک برد حساب می‌شود، و با ۱۰۰ امتیاز اختلاف دو برد.</translation>
    </message>
    <message>
        <source>Either card may be shown: it can still be played, or left out.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>فرقی نمی‌کند کدام کارت رو شود: باز هم می‌شود آن را بازی کرد یا کنار گذاشت.</translation>
    </message>
    <message>
        <source>These two win most often against what the others are likely to hold.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>این دو کارت بیش از بقیه دست‌های احتمالی حریفان را می‌برند.</translation>
    </message>
    <message>
        <source>Against what the others are likely to hold, this hand wins {chance:.0%} of the time.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>این دست در {chance:.0%} موارد دست‌های احتمالی حریفان را می‌برد.</translation>
    </message>
    <message>
        <source>A call costs {cost} for a pot of {pot}, and so needs {chance:.0%}.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>کال {cost} ژتون خرج دارد و بانک {pot} ژتون می‌شود، پس {chance:.0%} شانس برد لازم است.</translation>
    </message>
    <message>
        <source>This is a bluff: it can win only if the others fold, and it keeps them guessing when you are strong.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>این بلوف است: فقط وقتی می‌برد که بقیه جا بروند، و باعث می‌شود وقتی دستتان قوی است هم شک کنند.</translation>
    </message>
    <message>
        <source>Perfect play mixes its moves here, and makes this one {chance:.0%} of the time.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>بازی بی‌نقص اینجا حرکت‌ها را تغییر می‌دهد و این یکی را در {chance:.0%} موارد انتخاب می‌کند.</translation>
    </message>
    <message>
        <source>A raise claims a strong hand, but a good player bluffs now and then.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>بالا بردن شرط یعنی ادعای دست قوی، اما بازیکن خوب گاهی بلوف می‌زند.</translation>
    </message>
    <message>
        <source>A call suggests a middling hand: good enough to stay, not to raise.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>کال نشانهٔ دست متوسط است: برای ماندن کافی است، برای بالا بردن نه.</translation>
    </message>
    <message>
        <source>A check suggests a weak or middling hand.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>چک نشانهٔ دست ضعیف یا متوسط است.</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>poker: bet nothing</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>چک</translation>
    </message>
    <message>
        <source>Call</source>
        <comment>poker: match the bet</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>کال</translation>
    </message>
    <message>
        <source>Fold</source>
        <comment>poker: give up</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>جا می‌روم</translation>
    </message>
    <message>
        <source>Least bet</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>حداقل شرط</translation>
    </message>
    <message>
        <source>Double</source>
        <comment>poker: raise to twice the bet</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>دوبرابر</translation>
    </message>
    <message>
        <source>Quarter</source>
        <comment>of the pot</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>ربع بانک</translation>
    </message>
    <message>
        <source>Half</source>
        <comment>of the pot</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>نصف بانک</translation>
    </message>
    <message>
        <source>Whole pot</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>کل بانک</translation>
    </message>
    <message>
        <source>Chooses a card</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>انتخاب یک کارت</translation>
    </message>
    <message>
        <source>Chooses two cards</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>انتخاب دو کارت</translation>
    </message>
    <message>
        <source>Show {card}</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>رو کردن {card}</translation>
    </message>
    <message>
        <source>Each gets one card, and bets. Those who stay get a second, and bet again.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>هر کس یک کارت می‌گیرد و شرط می‌بندد. آن‌ها که می‌مانند کارت دوم را می‌گیرند و دوباره شرط می‌بندند.</translation>
    </message>
    <message>
        <source>Each gets two cards, and bets.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>هر کس دو کارت می‌گیرد و شرط می‌بندد.</translation>
    </message>
    <message>
        <source>Each gets two cards, shows one, and bets. Those who stay get a third, bet again, and choose two to play.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>هر کس دو کارت می‌گیرد، یکی را رو می‌کند و شرط می‌بندد. آن‌ها که می‌مانند کارت سوم را می‌گیرند، دوباره شرط می‌بندند و دو کارت را برای بازی انتخاب می‌کنند.</translation>
    </message>
    <message>
        <source>Two cards make a hand. A pair of one month is strong, and so are a few named hands. Otherwise the last digit of the sum counts.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>هر دست دو کارت است. جفتِ هم‌ماه و چند دستِ اسم‌دار قوی‌اند. در بقیهٔ دست‌ها رقم یکانِ مجموع حساب می‌شود.</translation>
    </message>
    <message>
        <source>Everybody knows that a bet means strength, so now and then bet with nothing. The side panel ranks your hand. Play on!</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>همه می‌دانند شرط بستن نشانهٔ قدرت است، پس گاهی با دست خالی هم شرط ببندید. پنل کناری رتبهٔ دستتان را نشان می‌دهد. ادامه بدهید!</translation>
    </message>
    <message>
        <source>A pair of eights! Few hands beat it. Bet half the pot, so that staying in costs the others.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>جفت هشت! کمتر دستی از آن بالاتر است. نصف بانک را شرط ببندید تا ماندن برای بقیه خرج داشته باشد.</translation>
    </message>
    <message>
        <source>Your last card comes covered, unless you turn that off. Squeeze it as players do: drag the cover slowly aside, and guess the month from its edge. A tap shows it at once.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>کارت آخرتان پوشیده می‌آید، مگر این را خاموش کنید. مثل بازیکن‌های کهنه‌کار آرام ببینیدش: پوشش را آهسته کنار بکشید و ماه را از لبه‌اش حدس بزنید. با یک ضربه فوری پیدا می‌شود.</translation>
    </message>
    <message>
        <source>You have only one card so far. Check: that costs nothing.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>فعلاً فقط یک کارت دارید. چک کنید: خرجی ندارد.</translation>
    </message>
    <message>
        <source>Choose the card that everybody will see.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>کارتی را که همه خواهند دید انتخاب کنید.</translation>
    </message>
    <message>
        <source>Everybody pays an ante of {ante}.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>همه {ante} ژتون ورودی می‌دهند.</translation>
    </message>
    <message>
        <source>The best hand that is still in takes the pot, and deals next. If all but one fold, no cards are shown.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>صاحب بهترین دستِ مانده در بازی بانک را می‌برد و دور بعد پخش می‌کند. اگر همه جز یک نفر جا بروند، کارتی رو نمی‌شود.</translation>
    </message>
    <message>
        <source>Equal best hands are dealt two new cards each.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>اگر بهترین دست‌ها برابر باشند، به هر کدام دو کارت تازه می‌دهند.</translation>
    </message>
    <message>
        <source>Equal best hands share the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>اگر بهترین دست‌ها برابر باشند، بانک تقسیم می‌شود.</translation>
    </message>
    <message>
        <source>A player who runs out of counters is all in, and can win from each opponent only as much as they paid.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>بازیکنی که ژتون‌هایش تمام شود آل‌این است و از هر حریف فقط به اندازه‌ای که خودش گذاشته می‌تواند ببرد.</translation>
    </message>
    <message>
        <source>Pay nothing, if nobody has bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>اگر کسی شرط نبسته، چیزی نمی‌پردازید.</translation>
    </message>
    <message>
        <source>Pay as much as the highest bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>به اندازهٔ بالاترین شرط می‌پردازید.</translation>
    </message>
    <message>
        <source>Leave the round, and what you have paid.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>از دور بیرون می‌روید و از آنچه گذاشته‌اید می‌گذرید.</translation>
    </message>
    <message>
        <source>Open with one ante.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>با شرطی به اندازهٔ ورودی شروع می‌کنید.</translation>
    </message>
    <message>
        <source>Raise to twice the highest bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>بالاترین شرط را دوبرابر می‌کنید.</translation>
    </message>
    <message>
        <source>Call, and raise by a quarter of the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>کال می‌کنید و به اندازهٔ ربع بانک بالا می‌برید.</translation>
    </message>
    <message>
        <source>Call, and raise by half of the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>کال می‌کنید و به اندازهٔ نصف بانک بالا می‌برید.</translation>
    </message>
    <message>
        <source>A player may raise by the whole pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>می‌شود شرط را به اندازهٔ کل بانک بالا برد.</translation>
    </message>
    <message>
        <source>Betting</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>شرط‌بندی</translation>
    </message>
    <message>
        <source>A round of betting has at most {raises} bets and raises.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>در هر گردش شرط‌بندی روی هم حداکثر {raises} بار می‌شود شرط بست یا بالا برد.</translation>
    </message>
    <message>
        <source>Whoever has checked or called may then only call or fold.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>کسی که چک یا کال کرده، بعد از آن فقط می‌تواند کال کند یا جا برود.</translation>
    </message>
    <message>
        <source>Seotda</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>سوتدا</translation>
    </message>
    <message>
        <source>Korea&apos;s two-card poker: bet, bluff, and squeeze.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>پوکر دوکارتی کره: شرط، بلوف و دلهرهٔ کارت آخر.</translation>
    </message>
    <message>
        <source>Brights {first} and {second}</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>نورهای {first} و {second}</translation>
    </message>
    <message>
        <source>Pair of month {month}</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>جفت ماه {month}</translation>
    </message>
    <message>
        <source>Alli</source>
        <comment>Seotda&apos;s hand 1 and 2</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>آلی</translation>
    </message>
    <message>
        <source>Doksa</source>
        <comment>Seotda&apos;s hand 1 and 4</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>دوکسا</translation>
    </message>
    <message>
        <source>Gupping</source>
        <comment>Seotda&apos;s hand 1 and 9</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>گوپینگ</translation>
    </message>
    <message>
        <source>Jangpping</source>
        <comment>Seotda&apos;s hand 1 and 10</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>جانگ‌پینگ</translation>
    </message>
    <message>
        <source>Jangsa</source>
        <comment>Seotda&apos;s hand 4 and 10</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>جانگ‌سا</translation>
    </message>
    <message>
        <source>Seryuk</source>
        <comment>Seotda&apos;s hand 4 and 6</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>سریوک</translation>
    </message>
    <message>
        <source>Sum of {digit}</source>
        <comment>in Seotda: kkeut</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>مجموع {digit}</translation>
    </message>
    <message>
        <source>Secret inspector</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>بازرس مخفی</translation>
    </message>
    <message>
        <source>Beats the brights 1 and 3, or 1 and 8. Otherwise a sum of 1.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>نورهای ۱ و ۳ یا ۱ و ۸ را می‌برد. وگرنه مجموع ۱ است.</translation>
    </message>
    <message>
        <source>Pair catcher</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>جفت‌گیر</translation>
    </message>
    <message>
        <source>Beats a pair up to month 9. Otherwise a sum of 0.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>جفت‌ها را تا ماه ۹ می‌برد. وگرنه مجموع ۰ است.</translation>
    </message>
    <message>
        <source>Fool&apos;s four and nine</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>چهار و نُهِ ساده‌لوح</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has a pair of tens or better.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>پخش دوباره برای همه، مگر کسی جفت ده یا بهتر داشته باشد.</translation>
    </message>
    <message>
        <source>Four and nine</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>چهار و نُه</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has a pair or better.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>پخش دوباره برای همه، مگر کسی جفت یا بهتر داشته باشد.</translation>
    </message>
    <message>
        <source>How the cards are dealt.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>کارت‌ها چطور پخش می‌شوند.</translation>
    </message>
    <message>
        <source>One card, then another</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>یک کارت، بعد یکی دیگر</translation>
    </message>
    <message>
        <source>Three cards, one of them open</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>سه کارت، یکی روباز</translation>
    </message>
    <message>
        <source>Two cards at once</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>دو کارت با هم</translation>
    </message>
    <message>
        <source>Ante</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>ورودی</translation>
    </message>
    <message>
        <source>What everybody pays before the deal.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>مبلغی که همه پیش از پخش می‌پردازند.</translation>
    </message>
    <message>
        <source>Most raises</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>سقف دفعات بالا بردن</translation>
    </message>
    <message>
        <source>In one round of betting, with the first bet.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>در یک گردش شرط‌بندی، با احتساب شرط اول.</translation>
    </message>
    <message>
        <source>Full bet</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>شرط کل بانک</translation>
    </message>
    <message>
        <source>Raise after a check</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>بالا بردن بعد از چک</translation>
    </message>
    <message>
        <source>When this is off, whoever has checked or called may only call or fold.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>اگر خاموش باشد، کسی که چک یا کال کرده فقط می‌تواند کال کند یا جا برود.</translation>
    </message>
    <message>
        <source>The secret inspector, the pair catcher, and four and nine.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>بازرس مخفی، جفت‌گیر و «چهار و نُه».</translation>
    </message>
    <message>
        <source>Which cards make it.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>با کدام کارت‌ها ساخته می‌شود.</translation>
    </message>
    <message>
        <source>The Curtain and the Boar</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>پرده و گراز</translation>
    </message>
    <message>
        <source>Any 3 with any 7</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>هر ۳ با هر ۷</translation>
    </message>
    <message>
        <source>It brings a new deal against pairs up to this month.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>در برابر جفت‌ها تا این ماه، باعث پخش دوباره می‌شود.</translation>
    </message>
    <message>
        <source>When the best hands have the same value.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>وقتی بهترین دست‌ها هم‌ارزش‌اند.</translation>
    </message>
    <message>
        <source>They are dealt again</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>دوباره کارت می‌گیرند</translation>
    </message>
    <message>
        <source>They share the pot</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>بانک را تقسیم می‌کنند</translation>
    </message>
    <message>
        <source>One card, a bet, a second card and another bet.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>یک کارت، شرط‌بندی، کارت دوم و باز شرط‌بندی.</translation>
    </message>
    <message>
        <source>Three cards</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>سه‌کارتی</translation>
    </message>
    <message>
        <source>Each shows one card, and plays the best two of three.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>هر کس یک کارت را رو می‌کند و با دو کارت بهتر از سه کارتش بازی می‌کند.</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>سریع</translation>
    </message>
    <message>
        <source>Two cards, one bet, and no special hands.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>دو کارت، یک بار شرط‌بندی، بدون دست ویژه.</translation>
    </message>
    <message>
        <source>Choose the two cards to play.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>دو کارت را برای بازی انتخاب کنید.</translation>
    </message>
    <message>
        <source>It costs {cost} to stay in.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>ماندن {cost} ژتون خرج دارد.</translation>
    </message>
    <message>
        <source>Check, or bet.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>چک کنید یا شرط ببندید.</translation>
    </message>
    <message>
        <source>Main pot {main}, side pots {sides}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>بانک اصلی {main}، بانک‌های جانبی {sides}</translation>
    </message>
    <message>
        <source>It ranks above {count} of the 190 hands.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>از میان ۱۹۰ دست، از {count} دست بالاتر است.</translation>
    </message>
    <message>
        <source>Four and nine: a new deal</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>چهار و نُه: پخش دوباره</translation>
    </message>
    <message>
        <source>Equal hands: a rematch</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>تساوی: بازی دوباره</translation>
    </message>
    <message>
        <source>All in</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>آل‌این</translation>
    </message>
    <message>
        <source>Your last card: drag its cover slowly aside, or tap it.</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>کارت آخرتان: رویه‌اش را آرام کنار بکشید یا رویش بزنید.</translation>
    </message>
    <message>
        <source>Hold to see the cards of {player}</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>برای دیدن کارت‌های {player} نگه دارید</translation>
    </message>
    <message>
        <source>Lay them down</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>گذاشتن</translation>
    </message>
    <message>
        <source>Counter of {value}</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>ژتون با ارزش {value}</translation>
    </message>
    <message>
        <source>Staked: {staked} of {limit}</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>شرط: {staked} از {limit}</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>پس گرفتن</translation>
    </message>
    <message>
        <source>Place the bet</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>ثبت شرط</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>take a card</comment>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>کشیدن</translation>
    </message>
    <message>
        <source>Stand</source>
        <comment>take no more cards</comment>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>ماندن</translation>
    </message>
    <message>
        <source>Counters</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>ژتون‌ها</translation>
    </message>
    <message>
        <source>What each player starts with.</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>موجودی هر بازیکن در شروع.</translation>
    </message>
    <message>
        <source>The game is played for counters only. Whoever has most at the end wins.</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>بازی فقط سر ژتون است. هر کس در پایان بیشتر داشته باشد برنده است.</translation>
    </message>
    <message>
        <source>A card counts as the number of its month, which its corner shows.</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>ارزش هر کارت شمارهٔ ماه آن است که در گوشه‌اش آمده.</translation>
    </message>
    <message>
        <source>Goes by a rule of thumb, and doesn&apos;t count the cards.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>سرانگشتی تصمیم می‌گیرد و کارت‌ها را نمی‌شمارد.</translation>
    </message>
    <message>
        <source>Squeeze my last card</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>آرام دیدن کارت آخر</translation>
    </message>
    <message>
        <source>It comes covered, for you to slide slowly into view.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>کارت پوشیده می‌آید تا خودتان کم‌کم آن را بیرون بکشید.</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>کسی نمی‌پردازد.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <extracomment>kits/betting/staging.py</extracomment>
        <translation>پخش‌کننده</translation>
    </message>
    <message>
        <source>It is in your hand: don&apos;t lay it down.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>این کارت در دست شماست: آن را زمین نگذارید.</translation>
    </message>
    <message>
        <source>It lies on the field.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>این کارت روی زمین است.</translation>
    </message>
    <message>
        <source>You could have captured {card}: now it is gone.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>می‌توانستید {card} را بردارید، اما دیگر از دست رفت.</translation>
    </message>
    <message>
        <source>It leaves {card} on the field, and you can capture it.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>با این حرکت {card} روی زمین می‌ماند و می‌توانید آن را بردارید.</translation>
    </message>
    <message>
        <source>That capture helps no set that can still be made.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>این کارت‌ها به هیچ ترکیبی که هنوز ممکن باشد کمک نمی‌کند.</translation>
    </message>
    <message numerus="yes">
        <source>{player} is now {n} cards short of {set}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>
            <numerusform>حالا {player} برای «{set}» {n} کارت کم دارد.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} ended the round, and gained {points}.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>{player} دور را تمام کرد و {points} امتیاز گرفت.</translation>
    </message>
    <message>
        <source>A lucky flip gave {player} {cards}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} در رو کردن شانس آورد و {cards} را برداشت.</translation>
    </message>
    <message>
        <source>{player} captured {cards}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} از زمین {cards} را برداشت.</translation>
    </message>
    <message>
        <source>Cards of the hand that could capture: {takers} of {hand}. Brights in hand or in reach: {brights}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>از {hand} کارتِ دست، {takers} کارت می‌توانست چیزی بردارد. نورهای در دست یا در دسترس: {brights}.</translation>
    </message>
    <message numerus="yes">
        <source>It lays down {card}, and {n} cards that could take it are still unseen.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>
            <numerusform>این حرکت {card} را زمین می‌گذارد و {n} کارت که می‌تواند آن را بردارد هنوز دیده نشده است.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every opponent pays you the value of each of your sets.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>هر حریف ارزش تک‌تک ترکیب‌هایتان را به شما می‌پردازد.</translation>
    </message>
    <message>
        <source>You add the value of each of your sets once.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>ارزش هر ترکیبتان یک بار به امتیازتان اضافه می‌شود.</translation>
    </message>
    <message>
        <source>A set adds nothing to your score: every other side loses its value.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>ترکیب چیزی به امتیاز شما اضافه نمی‌کند: ارزشش از هر طرفِ دیگر کم می‌شود.</translation>
    </message>
    <message>
        <source>This card has its own value.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>این کارت ارزش جداگانه‌ای دارد.</translation>
    </message>
    <message>
        <source>Once your hand is empty you only flip, until the stock runs out.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>وقتی دستتان خالی شد، تا تمام شدن دسته فقط کارت رو می‌کنید.</translation>
    </message>
    <message>
        <source>Only the best of these counts: {sets}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>از این‌ها فقط بهترینش حساب می‌شود: {sets}.</translation>
    </message>
    <message>
        <source>After the last turn, everyone counts their card points and their sets.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>پس از نوبت آخر، هر کس امتیاز کارت‌ها و ترکیب‌هایش را می‌شمارد.</translation>
    </message>
    <message>
        <source>The Lightning has no month. Played or flipped, it takes any one field card but a willow, or three of a month together.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>آذرخش ماه ندارد. چه بازی شود چه رو شود، یک کارت دلخواه جز بید را از زمین برمی‌دارد، یا سه کارت هم‌ماه را با هم.</translation>
    </message>
    <message>
        <source>If it lies on the field, the next flip that is no willow takes it. A card from the hand never does.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>اگر روی زمین باشد، اولین کارتِ روشده‌ای که بید نباشد آن را برمی‌دارد. کارتِ دست هرگز آن را برنمی‌دارد.</translation>
    </message>
    <message>
        <source>The three willows match only each other, and one takes both of the others.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>سه بید فقط با هم جور می‌شوند و یکی از آن‌ها دو تای دیگر را برمی‌دارد.</translation>
    </message>
    <message>
        <source>A card of the month that it struck is left at the end, and goes to the Lightning&apos;s holder. A willow that is left goes to whoever holds the other two.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>از ماهی که آذرخش زده در پایان یک کارت می‌ماند که به صاحب آذرخش می‌رسد. بیدِ باقی‌مانده به کسی می‌رسد که دو بید دیگر را دارد.</translation>
    </message>
    <message>
        <source>Left over, and nobody&apos;s</source>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>باقی‌مانده و بی‌صاحب</translation>
    </message>
    <message>
        <source>For opponents&apos; sets</source>
        <extracomment>kits/fishing/counting/scorer.py</extracomment>
        <translation>بابت ترکیب‌های حریفان</translation>
    </message>
    <message>
        <source>Completes the set {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>ترکیب «{set}» را کامل می‌کند.</translation>
    </message>
    <message>
        <source>Comes within one card of the set {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>تا ترکیب «{set}» فقط یک کارت می‌ماند.</translation>
    </message>
    <message>
        <source>Takes {card}, which {player} needs for {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>{card} را برمی‌دارد که {player} برای «{set}» لازم دارد.</translation>
    </message>
    <message>
        <source>Captures {cards}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>{cards} را برمی‌دارد.</translation>
    </message>
    <message>
        <source>Captures nothing, and lays down {card}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>چیزی برنمی‌دارد و {card} را زمین می‌گذارد.</translation>
    </message>
    <message>
        <source>Chooses: {move}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>«{move}» را انتخاب می‌کند.</translation>
    </message>
    <message>
        <source>The set {set} then comes off in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>آن‌وقت «{set}» در {chance:.0%} شبیه‌سازی‌ها جور می‌شود؛ وگرنه در {other:.0%}.</translation>
    </message>
    <message>
        <source>{player} then makes {set} in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>آن‌وقت {player} در {chance:.0%} شبیه‌سازی‌ها «{set}» را می‌سازد؛ وگرنه در {other:.0%}.</translation>
    </message>
    <message>
        <source>{card} is then won in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>آن‌وقت {card} در {chance:.0%} شبیه‌سازی‌ها به دست می‌آید؛ وگرنه در {other:.0%}.</translation>
    </message>
    <message>
        <source>Makes sure of {card}, which otherwise goes to an opponent in {other:.0%} of the deals.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>{card} را از دست نمی‌دهد؛ وگرنه این کارت در {other:.0%} شبیه‌سازی‌ها به حریف می‌رسد.</translation>
    </message>
    <message>
        <source>Keeps {card} back: played now, it goes to an opponent in {other:.0%} of the deals, and kept in {chance:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>{card} را نگه می‌دارد: اگر الان بازی شود در {other:.0%} شبیه‌سازی‌ها به حریف می‌رسد، و اگر بماند در {chance:.0%}.</translation>
    </message>
    <message>
        <source>{card} then goes to an opponent in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>آن‌وقت {card} در {chance:.0%} شبیه‌سازی‌ها به حریف می‌رسد؛ وگرنه در {other:.0%}.</translation>
    </message>
    <message>
        <source>But as the match stands, this wins it more often.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>اما با نتیجهٔ فعلی، این حرکت شانس بردن بازی را بیشتر می‌کند.</translation>
    </message>
    <message>
        <source>Even the wild card can&apos;t take that one.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>حتی کارت همه‌کاره هم نمی‌تواند آن را بردارد.</translation>
    </message>
    <message>
        <source>The wild card takes any card that is lit. Choose one.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>کارت همه‌کاره هر کارتِ روشن را برمی‌دارد. یکی را انتخاب کنید.</translation>
    </message>
    <message>
        <source>The months</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>ماه‌ها</translation>
    </message>
    <message>
        <source>This deck has only {count} cards, four of each month. Every card is also of one kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>این دسته فقط {count} کارت دارد، از هر ماه چهار تا. هر کارت یک نوع هم دارد.</translation>
    </message>
    <message>
        <source>Each hand is dealt {hand} cards, and {field} lie face up as the field. The rest are the stock. The dealer begins, and play passes to the right.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>به هر نفر {hand} کارت می‌رسد و {field} کارت روباز روی زمین چیده می‌شود. بقیه در دسته می‌مانند. پخش‌کننده شروع می‌کند و نوبت به راست می‌چرخد.</translation>
    </message>
    <message>
        <source>Play any card from your hand. If a field card is of the same month, you capture both.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>یک کارت از دستتان بازی کنید. اگر کارتی از همان ماه روی زمین باشد، هر دو را برمی‌دارید.</translation>
    </message>
    <message>
        <source>Then flip the top card of the stock. It captures in the same way.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>بعد کارت روی دسته را رو کنید. آن هم به همین شکل کارت برمی‌دارد.</translation>
    </message>
    <message>
        <source>A card with no match joins the field. Of two matches you choose one; three are all taken.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>کارتی که هم‌ماه ندارد روی زمین می‌ماند. از دو هم‌ماه یکی را انتخاب می‌کنید؛ اگر سه تا باشند همه را برمی‌دارید.</translation>
    </message>
    <message>
        <source>Whoever draws the earliest month deals first. The dealer captures a whole month that is dealt to the field.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>هر که زودترین ماه را بکشد اول پخش می‌کند. اگر هر چهار کارت یک ماه روی زمین بیاید، پخش‌کننده آن‌ها را برمی‌دارد.</translation>
    </message>
    <message>
        <source>Whoever draws the earliest month deals first. A field with all four of a month is dealt again.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>هر که زودترین ماه را بکشد اول پخش می‌کند. اگر هر چهار کارت یک ماه روی زمین بیاید، دوباره پخش می‌شود.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total after {n} rounds wins the match.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>
            <numerusform>بیشترین مجموع پس از {n} دور برندهٔ بازی است.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match ends with the round in which a total reaches {points}.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>بازی با دوری تمام می‌شود که در آن مجموع کسی به {points} برسد.</translation>
    </message>
    <message>
        <source>The deck has twelve months of four cards, and each month has its own plant. Cards match only by month. These two are both month 8, the silver grass.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>دسته دوازده ماهِ چهارکارتی دارد و هر ماه گیاه خودش را. کارت‌ها فقط با هم‌ماهشان جور می‌شوند. این دو کارت از ماه ۸ هستند: نی نقره‌ای.</translation>
    </message>
    <message>
        <source>After your card, the top card of the stock was flipped. It can capture too. This one matched nothing, so it stays on the field.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>بعد از کارت شما، کارت روی دسته رو شد. آن هم می‌تواند کارت بردارد. این یکی با چیزی جور نشد، پس روی زمین می‌ماند.</translation>
    </message>
    <message>
        <source>Your captures lie sorted by kind: brights, animals, ribbons and junk. A card&apos;s corner shows its kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>کارت‌های جمع‌شده‌تان بر اساس نوع چیده می‌شوند: نور، حیوان، روبان و پوچ. نوع هر کارت در گوشه‌اش پیداست.</translation>
    </message>
    <message>
        <source>Plays as it likes to, and not for the most points.</source>
        <extracomment>kits/fishing/manners.py</extracomment>
        <translation>به سلیقهٔ خودش بازی می‌کند، نه برای بیشترین امتیاز.</translation>
    </message>
    <message>
        <source>Takes {cards}: no other play comes close.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{cards} را برمی‌دارد: هیچ حرکتی به پای آن نمی‌رسد.</translation>
    </message>
    <message>
        <source>Plays {card}: no other play comes close.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card} را بازی می‌کند: هیچ حرکتی به پای آن نمی‌رسد.</translation>
    </message>
    <message>
        <source>Plays {card}: {later} can wait, since nobody else can capture it.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card} را بازی می‌کند: برای {later} عجله‌ای نیست، چون کس دیگری نمی‌تواند آن را بردارد.</translation>
    </message>
    <message>
        <source>Plays {card}, and keeps {other} for “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card} را بازی می‌کند و {other} را برای «{set}» نگه می‌دارد.</translation>
    </message>
    <message>
        <source>Plays {card}, which cost least in the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card} را بازی می‌کند که در شبیه‌سازی‌ها کمترین ضرر را داشت.</translation>
    </message>
    <message>
        <source>Plays on: that won the round in {chance:.0%} of the deals tried, for about {points} points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>ادامه می‌دهد: این کار در {chance:.0%} شبیه‌سازی‌ها دور را با حدود {points} امتیاز برد.</translation>
    </message>
    <message>
        <source>Plays on: the chance of winning the match is {better:.0%}, against {worse:.0%} for stopping.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>ادامه می‌دهد: شانس بردن بازی {better:.0%} است، و با استاپ {worse:.0%}.</translation>
    </message>
    <message>
        <source>Stops: with a lead like that, more points are not worth a risk.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>استاپ می‌کند: با این اختلاف، امتیاز بیشتر به خطرش نمی‌ارزد.</translation>
    </message>
    <message>
        <source>Stops: playing on lost the round in {chance:.0%} of the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>استاپ می‌کند: ادامه دادن در {chance:.0%} شبیه‌سازی‌ها به باخت دور انجامید.</translation>
    </message>
    <message>
        <source>Stops: the chance of winning the match is {better:.0%}, against {worse:.0%} for playing on.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>استاپ می‌کند: شانس بردن بازی {better:.0%} است، و با ادامه دادن {worse:.0%}.</translation>
    </message>
    <message>
        <source>Wild card</source>
        <extracomment>kits/fishing/table/faces.py</extracomment>
        <translation>کارت همه‌کاره</translation>
    </message>
    <message>
        <source>Here</source>
        <comment>where a card can be laid</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>اینجا</translation>
    </message>
    <message>
        <source>Left by {player}</source>
        <comment>a stack on the field</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>به‌جامانده از {player}</translation>
    </message>
    <message>
        <source>You are one card from {set}.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>برای «{set}» یک کارت کم دارید.</translation>
    </message>
    <message>
        <source>{player} is one card from {set}.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>{player} برای «{set}» یک کارت کم دارد.</translation>
    </message>
    <message>
        <source>No opponent is one card from winning.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>هیچ حریفی با یک کارتِ دیگر برنده نمی‌شود.</translation>
    </message>
    <message>
        <source>Shares the pile of {player}</source>
        <extracomment>kits/fishing/table/plates.py</extracomment>
        <translation>شریک با {player}</translation>
    </message>
    <message>
        <source>Play a forced last card</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>بازی خودکار کارت آخر</translation>
    </message>
    <message>
        <source>When there is nothing to choose, your last card plays itself.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>وقتی انتخابی در کار نباشد، کارت آخرتان خودش بازی می‌شود.</translation>
    </message>
    <message>
        <source>This month allows more than a plain play. Which do you mean?</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>با این ماه جز بازیِ ساده کار دیگری هم می‌شود کرد. کدام را می‌خواهید؟</translation>
    </message>
    <message>
        <source>Just play it</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>بازیِ ساده</translation>
    </message>
    <message>
        <source>Put it on the card that you want.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>آن را روی کارتی که می‌خواهید بگذارید.</translation>
    </message>
    <message>
        <source>Other sets</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>ترکیب‌های دیگر</translation>
    </message>
    <message>
        <source>{players} win the round</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>{players} دور را بردند</translation>
    </message>
    <message>
        <source>A whole month is on the field.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>هر چهار کارت یک ماه روی زمین است.</translation>
    </message>
    <message>
        <source>{player} is given {cards} from the field.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{cards} از زمین به {player} رسید.</translation>
    </message>
    <message>
        <source>{player} captures {cards}.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} از زمین {cards} را برداشت.</translation>
    </message>
    <message>
        <source>The wild card is paired with the month of {flower}.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>کارت همه‌کاره با ماهِ {flower} جفت شد.</translation>
    </message>
    <message>
        <source>In Mushi and in Sakura the Lightning is wild: it can capture a card of another month.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>در موشی و ساکورا آذرخش همه‌کاره است: می‌تواند کارتی از ماه دیگر را بردارد.</translation>
    </message>
    <message>
        <source>The Willow Ribbon doesn&apos;t count.</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>روبان بید حساب نمی‌شود.</translation>
    </message>
    <message>
        <source>Spring</source>
        <comment>a set</comment>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>بهار</translation>
    </message>
    <message>
        <source>Drinking party</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>بزم</translation>
    </message>
    <message>
        <source>Seven ribbons</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>هفت روبان</translation>
    </message>
    <message>
        <source>Six ribbons</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>شش روبان</translation>
    </message>
    <message>
        <source>Four wisterias</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>چهار گلیسین</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>کاج</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>آلو</translation>
    </message>
    <message>
        <source>Cherry</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>گیلاس</translation>
    </message>
    <message>
        <source>Wisteria</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>گلیسین</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>زنبق</translation>
    </message>
    <message>
        <source>Peony</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>صدتومانی</translation>
    </message>
    <message>
        <source>Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>شبدر</translation>
    </message>
    <message>
        <source>Silver Grass</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>نی نقره‌ای</translation>
    </message>
    <message>
        <source>Chrysanthemum</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>داوودی</translation>
    </message>
    <message>
        <source>Maple</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>افرا</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>بید</translation>
    </message>
    <message>
        <source>Paulownia</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>پالونیا</translation>
    </message>
    <message>
        <source>January</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>ژانویه</translation>
    </message>
    <message>
        <source>February</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>فوریه</translation>
    </message>
    <message>
        <source>March</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>مارس</translation>
    </message>
    <message>
        <source>April</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>آوریل</translation>
    </message>
    <message>
        <source>May</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>مه</translation>
    </message>
    <message>
        <source>June</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>ژوئن</translation>
    </message>
    <message>
        <source>July</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>ژوئیه</translation>
    </message>
    <message>
        <source>August</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>اوت</translation>
    </message>
    <message>
        <source>September</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>سپتامبر</translation>
    </message>
    <message>
        <source>October</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>اکتبر</translation>
    </message>
    <message>
        <source>November</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>نوامبر</translation>
    </message>
    <message>
        <source>December</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>دسامبر</translation>
    </message>
    <message>
        <source>Bright</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>نور</translation>
    </message>
    <message>
        <source>Animal</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>حیوان</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>پوچ</translation>
    </message>
    <message>
        <source>Brights</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>نورها</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>حیوان‌ها</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>روبان‌ها</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>a pile of these cards</comment>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>پوچ‌ها</translation>
    </message>
    <message>
        <source>Crane</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>درنا</translation>
    </message>
    <message>
        <source>Pine Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان کاج</translation>
    </message>
    <message>
        <source>Warbler</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>بلبل</translation>
    </message>
    <message>
        <source>Plum Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان آلو</translation>
    </message>
    <message>
        <source>Curtain</source>
        <comment>the card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>پرده</translation>
    </message>
    <message>
        <source>Cherry Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان گیلاس</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>فاخته</translation>
    </message>
    <message>
        <source>Wisteria Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان گلیسین</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>the card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>پل</translation>
    </message>
    <message>
        <source>Iris Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان زنبق</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>پروانه‌ها</translation>
    </message>
    <message>
        <source>Peony Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان صدتومانی</translation>
    </message>
    <message>
        <source>Boar</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>گراز</translation>
    </message>
    <message>
        <source>Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان شبدر</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>ماه کامل</translation>
    </message>
    <message>
        <source>Geese</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>غازها</translation>
    </message>
    <message>
        <source>Sake Cup</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>جام ساکه</translation>
    </message>
    <message>
        <source>Chrysanthemum Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان داوودی</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>گوزن</translation>
    </message>
    <message>
        <source>Maple Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان افرا</translation>
    </message>
    <message>
        <source>Rain Man</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>مرد باران</translation>
    </message>
    <message>
        <source>Swallow</source>
        <comment>the bird</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>پرستو</translation>
    </message>
    <message>
        <source>Willow Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان بید</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>آذرخش</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>ققنوس</translation>
    </message>
    <message>
        <source>Coloured Paulownia</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>پالونیای رنگی</translation>
    </message>
    <message>
        <source>Joker</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>جوکر</translation>
    </message>
    <message>
        <source>Picked at random.</source>
        <extracomment>ai/yardsticks.py</extracomment>
        <translation>تصادفی انتخاب شد.</translation>
    </message>
    <message>
        <source>“{place}” is missing.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>«{place}» وجود ندارد.</translation>
    </message>
    <message>
        <source>“{place}” can&apos;t be {value}.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>«{place}» نمی‌تواند {value} باشد.</translation>
    </message>
    <message>
        <source>“{place}” is too long: the limit is {limit}.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>«{place}» بیش از حد بلند است: حداکثر {limit}.</translation>
    </message>
    <message>
        <source>This game has no format to export to.</source>
        <extracomment>core/game.py</extracomment>
        <translation>این بازی قالبی برای خروجی گرفتن ندارد.</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>core/game.py</extracomment>
        <translation>قوانین</translation>
    </message>
    <message numerus="yes">
        <source>These rules are for {n} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>
            <numerusform>این قوانین برای {n} بازیکن است.</numerusform>
        </translation>
    </message>
    <message>
        <source>These rules are for {low} to {high} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>این قوانین برای {low} تا {high} بازیکن است.</translation>
    </message>
    <message>
        <source>Nobody sits in seat {number}.</source>
        <extracomment>core/match.py</extracomment>
        <translation>کسی در جایگاه {number} ننشسته است.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>core/message.py</extracomment>
        <translation>بازیکن {number}</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown. Did you mean “{close}”?</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}: «{name}» ناشناخته است. منظورتان «{close}» بود؟</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown.</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}: «{name}» ناشناخته است.</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown. Choose from: {choices}.</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}: «{name}» ناشناخته است. گزینه‌ها: {choices}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>core/options.py</extracomment>
        <translation>بله</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>core/options.py</extracomment>
        <translation>خیر</translation>
    </message>
    <message>
        <source>{option} takes a whole number from {low} to {high}, not “{value}”.</source>
        <extracomment>core/options.py</extracomment>
        <translation>«{option}» باید عددی صحیح از {low} تا {high} باشد، نه «{value}».</translation>
    </message>
    <message>
        <source>House rule</source>
        <extracomment>core/options.py</extracomment>
        <translation>قانون خانگی</translation>
    </message>
    <message>
        <source>{option} can&apos;t be “{value}”.</source>
        <extracomment>core/options.py</extracomment>
        <translation>«{option}» نمی‌تواند «{value}» باشد.</translation>
    </message>
    <message>
        <source>It needs a newer version of cardtable ({what}).</source>
        <extracomment>club/deals.py</extracomment>
        <translation>به نسخهٔ تازه‌تری از cardtable نیاز دارد ({what}).</translation>
    </message>
    <message>
        <source>Koi-Koi</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>کوی‌کوی</translation>
    </message>
    <message>
        <source>Japan&apos;s flower-card duel. Make a set, then stop or risk it all.</source>
        <extracomment>games/koikoi/listing.py</extracomment>
        <translation>دوئل ژاپنی با کارت‌های گل: امتیاز بگیرید یا خطر کنید.</translation>
    </message>
    <message>
        <source>Hanabi</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>هانابی</translation>
    </message>
    <message>
        <source>Build fireworks together, seeing every hand but your own.</source>
        <extracomment>games/hanabi/listing.py</extracomment>
        <translation>با هم آتش‌بازی بسازید، بی‌آنکه دست خودتان را ببینید.</translation>
    </message>
    <message>
        <source>Bohnanza</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>بوهنانزا</translation>
    </message>
    <message>
        <source>Plant beans in the order they come, and trade your way out of trouble.</source>
        <extracomment>games/bohnanza/listing.py</extracomment>
        <translation>لوبیاها را به ترتیب بکارید و با معامله از دردسر خلاص شوید.</translation>
    </message>
    <message>
        <source>Go-Stop</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>گو-استاپ</translation>
    </message>
    <message>
        <source>Korea&apos;s favourite: bombs, steals and doubling stakes.</source>
        <extracomment>games/gostop/listing.py</extracomment>
        <translation>بازی محبوب کره: بمب، کارت‌دزدی و امتیازهای دوبرابر.</translation>
    </message>
    <message>
        <source>Minhwatu</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>مین‌هواتو</translation>
    </message>
    <message>
        <source>The gentle family game of the Korean flower cards.</source>
        <extracomment>games/minhwatu/listing.py</extracomment>
        <translation>بازی آرام و خانوادگی با کارت‌های گل کره‌ای.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>games/catalogue.py</extracomment>
        <translation>بازی</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>دیسک پر است.</translation>
    </message>
    <message>
        <source>It is read-only, or permission is missing.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>فقط‌خواندنی است یا اجازهٔ دسترسی ندارید.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>چنین فایل یا پوشه‌ای وجود ندارد.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>این یک پوشه است.</translation>
    </message>
    <message>
        <source>Can&apos;t save to {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>ذخیره در {file} ممکن نشد. {cause}</translation>
    </message>
    <message>
        <source>Can&apos;t read {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>خواندن {file} ممکن نشد. {cause}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>فایلی آسیب‌دیده با نام {file} کنار گذاشته شد. {cause}</translation>
    </message>
    <message>
        <source>It is larger than the limit of {limit} MB.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>حجمش از سقف {limit} مگابایت بیشتر است.</translation>
    </message>
    <message>
        <source>It is nested more than {limit} levels deep.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>بیش از {limit} سطح تودرتو دارد.</translation>
    </message>
    <message>
        <source>Line {line} isn&apos;t UTF-8 or UTF-16 text.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>سطر {line} متن UTF-8 یا UTF-16 نیست.</translation>
    </message>
    <message>
        <source>It is cut short at line {line}.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>در سطر {line} ناتمام مانده است.</translation>
    </message>
    <message>
        <source>It isn&apos;t valid JSON at line {line}, column {column}.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>در سطر {line}، ستون {column}، قالب JSON معتبر نیست.</translation>
    </message>
    <message>
        <source>It holds a number that is too long.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>عددی بیش از حد بلند در آن است.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>خالی است.</translation>
    </message>
    <message>
        <source>It isn&apos;t in a format that cardtable reads.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>قالبش برای cardtable خواندنی نیست.</translation>
    </message>
    <message>
        <source>This match is no longer there.</source>
        <extracomment>storage/library.py</extracomment>
        <translation>این بازی دیگر وجود ندارد.</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>جزئیات</translation>
    </message>
    <message>
        <source>Your match is saved, and you can continue it from the home page. The details are also in {file}.</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>بازی‌تان ذخیره شده و می‌توانید آن را از صفحهٔ اصلی ادامه دهید. جزئیات در {file} هم هست.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>مشکلی پیش آمد</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>کپی جزئیات</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>لغو</translation>
    </message>
    <message numerus="yes">
        <source>This evening: {n} matches</source>
        <extracomment>ui/services/evening.py</extracomment>
        <translation>
            <numerusform>امشب: {n} بازی</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>club/standing.py</extracomment>
        <translation>بهترین امتیاز</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins, total {total}</source>
        <extracomment>ui/services/evening.py</extracomment>
        <translation>
            <numerusform>{n} برد، مجموع {total}</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>club/standing.py</extracomment>
        <translation>بازی‌ها</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>همهٔ فایل‌ها</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>باز کردن فایل…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>ذخیره با نام…</translation>
    </message>
    <message>
        <source>Only the first {count} games of this file are listed.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>فقط {count} بازی اول این فایل فهرست شده است.</translation>
    </message>
    <message>
        <source>Which game of this file?</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>کدام بازیِ این فایل؟</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>باز کردن</translation>
    </message>
    <message>
        <source>Move {number} is against the rules. {reason}</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>حرکت {number} خلاف قوانین است. {reason}</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>زبان</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>تنظیمات</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>درباره</translation>
    </message>
    <message>
        <source>Card atlas</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>اطلس کارت‌ها</translation>
    </message>
    <message>
        <source>Card trainer</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>تمرین کارت‌ها</translation>
    </message>
    <message>
        <source>Score real cards</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>امتیازشمار</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>تاریخچه</translation>
    </message>
    <message>
        <source>Show more</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>نمایش بیشتر</translation>
    </message>
    <message>
        <source>Continue a match</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>ادامهٔ بازی</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>حذف</translation>
    </message>
    <message>
        <source>It can&apos;t be brought back.</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>این کار برگشت ندارد.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>این بازی حذف شود؟</translation>
    </message>
    <message>
        <source>Yaku in {game}</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>یاکوهای {game}</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>در این دسته نیست</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>button: unselect all cards</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>پاک کردن</translation>
    </message>
    <message>
        <source>Before calls and multipliers.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>بدون احتساب اعلام‌ها و ضریب‌ها.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>{n} کارت</numerusform>
        </translation>
    </message>
    <message>
        <source>These cards score nothing yet.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>این کارت‌ها هنوز امتیازی ندارند.</translation>
    </message>
    <message>
        <source>Click the cards that you captured.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>روی کارت‌هایی که جمع کرده‌اید بزنید.</translation>
    </message>
    <message>
        <source>No such matches yet.</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>هنوز چنین بازی‌ای ندارید.</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>بردها</translation>
    </message>
    <message>
        <source>Average</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>میانگین</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>بهترین</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>پراکندگی امتیازها</translation>
    </message>
    <message numerus="yes">
        <source>Averaged over the last {n} matches</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>
            <numerusform>میانگین {n} بازی اخیر</numerusform>
        </translation>
    </message>
    <message>
        <source>Results over time</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>روند نتایج</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>انسان‌ها</translation>
    </message>
    <message numerus="yes">
        <source>{mean} in {n} matches</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>
            <numerusform>{mean} در {n} بازی</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins: {wins} of {all}</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>برد: {wins} از {all}</translation>
    </message>
    <message>
        <source>With each level</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>همراه هر سطح</translation>
    </message>
    <message>
        <source>Against each level</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>در برابر هر سطح</translation>
    </message>
    <message>
        <source>Yaku collected: {found} of {all}</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>یاکوهای به‌دست‌آمده: {found} از {all}</translation>
    </message>
    <message>
        <source>Bots only</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>فقط ربات‌ها</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>همهٔ بازی‌ها</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>button: watch a match again</comment>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>بازپخش</translation>
    </message>
    <message>
        <source>Unassisted: {count}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>بدون کمک: {count}</translation>
    </message>
    <message>
        <source>Assisted: {count}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>با کمک: {count}</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>انتخاب بازی</translation>
    </message>
    <message>
        <source>No finished matches yet</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>هنوز بازی تمام‌شده‌ای ندارید</translation>
    </message>
    <message>
        <source>Your results, replays and yaku will gather here.</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>نتایج، بازپخش‌ها و یاکوهایتان اینجا جمع می‌شود.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>Played with</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>هم‌بازی‌ها</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>امتیاز</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>برد</translation>
    </message>
    <message>
        <source>Loss</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>باخت</translation>
    </message>
    <message>
        <source>Tie</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>تمام‌شده</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>رهاشده</translation>
    </message>
    <message>
        <source>{result}, assisted</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>{result}، با کمک</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>ادامهٔ بازی از اینجا</translation>
    </message>
    <message>
        <source>Seen by {name}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>از دید {name}</translation>
    </message>
    <message>
        <source>All cards open</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>همهٔ کارت‌ها رو</translation>
    </message>
    <message>
        <source>Point of view</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>زاویهٔ دید</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>بازگشت</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>یادداشت‌ها</translation>
    </message>
    <message>
        <source>Move {number} of {all}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>حرکت {number} از {all}</translation>
    </message>
    <message>
        <source>Before move {number}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>پیش از حرکت {number}</translation>
    </message>
    <message>
        <source>No notes on these cards.</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>این کارت‌ها یادداشتی ندارند.</translation>
    </message>
    <message>
        <source>Your seat</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>جایگاه شما</translation>
    </message>
    <message>
        <source>This starts a new match, which counts as assisted.</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>بازی تازه‌ای شروع می‌شود که «با کمک» به حساب می‌آید.</translation>
    </message>
    <message>
        <source>Costliest decisions</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>پرهزینه‌ترین تصمیم‌ها</translation>
    </message>
    <message>
        <source>Expected score</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>امتیاز مورد انتظار</translation>
    </message>
    <message>
        <source>Chance of winning: {name}</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>شانس برد: {name}</translation>
    </message>
    <message>
        <source>Moves judged: {done} of {all}</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>حرکت‌های بررسی‌شده: {done} از {all}</translation>
    </message>
    <message>
        <source>No clear mistakes: no move was measurably worse than the expert&apos;s.</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>اشتباه آشکاری نبود: هیچ حرکتی به‌طور محسوس از حرکت استاد بدتر نبود.</translation>
    </message>
    <message>
        <source>Move {number}: {name}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>حرکت {number}: {name}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>انجام‌شده: {move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>بهتر: {move}</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>پاسخ</translation>
    </message>
    <message>
        <source>Next card</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>کارت بعدی</translation>
    </message>
    <message>
        <source>Learnt: {known} of {all}</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>آموخته: {known} از {all}</translation>
    </message>
    <message>
        <source>Click an answer or press its number. Cards that you miss come back soon.</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>روی پاسخ بزنید یا کلید شماره‌اش را فشار دهید. کارت‌هایی که اشتباه کنید زود برمی‌گردند.</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>درست است!</translation>
    </message>
    <message>
        <source>Not quite. The answer is: {answer}</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>نه، پاسخ درست: {answer}</translation>
    </message>
    <message>
        <source>To the start</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>رفتن به ابتدا</translation>
    </message>
    <message>
        <source>Previous move</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>حرکت قبلی</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>مکث</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>حرکت بعدی</translation>
    </message>
    <message>
        <source>To the end</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>رفتن به انتها</translation>
    </message>
    <message>
        <source>The translations are made by a language model.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>ترجمه‌ها کار یک مدل زبانی است.</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>پوسته</translation>
    </message>
    <message>
        <source>The colours of pages and panels.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>رنگ صفحه‌ها و پنل‌ها.</translation>
    </message>
    <message>
        <source>Like the system</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>مانند سیستم</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>روشن</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>تیره</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>سرعت</translation>
    </message>
    <message>
        <source>How fast cards move and bots play.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>سرعت حرکت کارت‌ها و بازی ربات‌ها.</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>آهسته</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>عادی</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>تند</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>آنی</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>کاهش پویانمایی</translation>
    </message>
    <message>
        <source>Cards change place without gliding.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>کارت‌ها بدون سُر خوردن جابه‌جا می‌شوند.</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>صدا</translation>
    </message>
    <message>
        <source>Quiet sounds for placing, capturing and scoring.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>صداهای ملایم برای گذاشتن و برداشتن کارت و امتیاز گرفتن.</translation>
    </message>
    <message>
        <source>Bots explain themselves</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>توضیح ربات‌ها</translation>
    </message>
    <message>
        <source>Show every bot&apos;s reason in the log.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>دلیل هر حرکت ربات‌ها در فهرست حرکت‌ها نشان داده می‌شود.</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>قوانین خانگی</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has two brights.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>پخش دوباره برای همه، مگر کسی دو نور داشته باشد.</translation>
    </message>
    <message>
        <source>… pairs of months {high} down to {low}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>… جفت‌های ماه {high} تا {low}</translation>
    </message>
    <message>
        <source>… sums of {high} down to {low}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>… مجموع‌های {high} تا {low}</translation>
    </message>
    <message>
        <source>No hand ranks lower.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>دستی پایین‌تر از این نیست.</translation>
    </message>
    <message>
        <source>Drawing and standing are about equal: either makes {gain:+.1f} counters on average.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>کشیدن و ماندن تقریباً برابرند: هر کدام به‌طور میانگین {gain:+.1f} ژتون می‌آورد.</translation>
    </message>
    <message>
        <source>On average, drawing makes {draw:+.1f} counters and standing {stand:+.1f}.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>به‌طور میانگین، کشیدن {draw:+.1f} ژتون می‌آورد و ماندن {stand:+.1f}.</translation>
    </message>
    <message>
        <source>On average the bet breaks even.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>این شرط به‌طور میانگین سربه‌سر می‌شود.</translation>
    </message>
    <message>
        <source>On average the bet wins {share:.0%} of the counters staked.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>این شرط به‌طور میانگین {share:.0%} ژتون‌های گذاشته‌شده را سود می‌دهد.</translation>
    </message>
    <message>
        <source>On average the bet loses {share:.0%} of the counters staked.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>این شرط به‌طور میانگین {share:.0%} ژتون‌های گذاشته‌شده را می‌بازد.</translation>
    </message>
    <message>
        <source>Without a clear edge, a small stake is best.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>بدون برتری روشن، شرط کم بهتر است.</translation>
    </message>
    <message>
        <source>Tap your covered card to see it.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>برای دیدن کارت پوشیده‌تان رویش بزنید.</translation>
    </message>
    <message>
        <source>Last round</source>
        <comment>the previous round, not the final one</comment>
        <extracomment>kits/betting/recap.py</extracomment>
        <translation>دور قبل</translation>
    </message>
    <message>
        <source>Sets: {points}</source>
        <comment>points; short</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>ترکیب‌ها: {points}</translation>
    </message>
    <message>
        <source>Others&apos; sets: {points}</source>
        <comment>points; short</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>ترکیب حریفان: {points}</translation>
    </message>
    <message>
        <source>Lightning went with month {month}</source>
        <comment>the wild card is spent; short</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>آذرخش با ماه {month} رفت</translation>
    </message>
    <message>
        <source>Others need</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>نیاز حریفان</translation>
    </message>
    <message>
        <source>You need</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>نیاز شما</translation>
    </message>
    <message>
        <source>{player} needs</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>نیاز {player}</translation>
    </message>
    <message numerus="yes">
        <source>{n}&#xa0;more</source>
        <comment>sets, at the end of a list</comment>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>
            <numerusform>{n} ترکیب دیگر</numerusform>
        </translation>
    </message>
    <message>
        <source>Biggest gain: {players}</source>
        <comment>in a round</comment>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>بیشترین سود: {players}</translation>
    </message>
    <message>
        <source>others {points:+}</source>
        <comment>what a set costs each opponent; very short</comment>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>بقیه {points:+}</translation>
    </message>
    <message>
        <source>{player} wins the play, but nets {points:+}.</source>
        <extracomment>kits/fishing/table/staging.py</extracomment>
        <translation>{player} بازی را می‌برد، اما نتیجهٔ خالصش {points:+} است.</translation>
    </message>
    <message>
        <source>How it was scored</source>
        <comment>a round</comment>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>ریز امتیازها</translation>
    </message>
    <message>
        <source>{gain} (total {total})</source>
        <comment>points</comment>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{gain} (مجموع {total})</translation>
    </message>
    <message numerus="yes">
        <source>{n} jokers</source>
        <comment>in a list of captured cards</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>
            <numerusform>{n} جوکر</numerusform>
        </translation>
    </message>
    <message>
        <source>two {flower} junk</source>
        <comment>in a list of captured cards</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>دو پوچِ {flower}</translation>
    </message>
    <message>
        <source>Four orchids</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>چهار ارکیده</translation>
    </message>
    <message>
        <source>Black Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>شبدر سیاه</translation>
    </message>
    <message>
        <source>Orchid</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>ارکیده</translation>
    </message>
    <message>
        <source>Red Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>شبدر سرخ</translation>
    </message>
    <message>
        <source>Black Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان شبدر سیاه</translation>
    </message>
    <message>
        <source>Orchid Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان ارکیده</translation>
    </message>
    <message>
        <source>Red Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>روبان شبدر سرخ</translation>
    </message>
    <message>
        <source>How to play</source>
        <comment>title of a game&apos;s first lesson</comment>
        <extracomment>present/guide.py</extracomment>
        <translation>روش بازی</translation>
    </message>
    <message>
        <source>Flower cards</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>کارت‌های گل</translation>
    </message>
    <message>
        <source>Modern classics</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>کلاسیک‌های امروزی</translation>
    </message>
    <message>
        <source>Betting games</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>بازی‌های شرطی</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>آسان</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Demanding</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>دشوار</translation>
    </message>
    <message>
        <source>There is a better move. Try again.</source>
        <extracomment>present/session/machine.py</extracomment>
        <translation>حرکت بهتری هست. دوباره امتحان کنید.</translation>
    </message>
    <message>
        <source>The system says: “{reason}”.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>پیام سیستم: «{reason}».</translation>
    </message>
    <message>
        <source>Reading stopped after {limit} bad items.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>خواندن پس از {limit} مورد خراب متوقف شد.</translation>
    </message>
    <message>
        <source>Purse: {counters}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>کیسه: {counters}</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>
            <numerusform>{n} ستاره</numerusform>
        </translation>
    </message>
    <message>
        <source>Play with {name}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>بازی با {name}</translation>
    </message>
    <message>
        <source>Rating: {rating}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>ریتینگ: {rating}</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>آلبوم</translation>
    </message>
    <message>
        <source>Deals and puzzles</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>پخش‌ها و معماها</translation>
    </message>
    <message>
        <source>Your record</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>کارنامهٔ شما</translation>
    </message>
    <message>
        <source>The cast</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>شخصیت‌ها</translation>
    </message>
    <message>
        <source>Change the name or picture</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>تغییر نام یا تصویر</translation>
    </message>
    <message>
        <source>Club</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>باشگاه</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>تصویر</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>تأیید</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>کپی نتیجه</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>پخش روز</translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>بازی با پخش امروز</translation>
    </message>
    <message>
        <source>The same cards for everybody. Your first try without help counts, against what the expert makes of them.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>کارت‌ها برای همه یکی است. اولین تلاشِ بدون کمک شما حساب می‌شود و با نتیجهٔ استاد مقایسه می‌شود.</translation>
    </message>
    <message>
        <source>Solve a puzzle</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>حل معما</translation>
    </message>
    <message>
        <source>Solved: {solved} of {total}</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>حل‌شده: {solved} از {total}</translation>
    </message>
    <message>
        <source>Blunders that a review finds in your matches come back here. Waiting: {count}</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>اشتباه‌های بزرگی که در مرور بازی‌هایتان پیدا می‌شود به اینجا می‌آید. در انتظار: {count}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>معماها</translation>
    </message>
    <message>
        <source>Deal code</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>کد پخش</translation>
    </message>
    <message>
        <source>A finished match&apos;s review has its code. Whoever enters it here gets the same cards.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>کد هر بازیِ تمام‌شده در مرور آن آمده است. هر کس آن را اینجا وارد کند همان کارت‌ها را می‌گیرد.</translation>
    </message>
    <message>
        <source>A friend&apos;s deal</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>پخشِ یک دوست</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>بازی نشده</translation>
    </message>
    <message>
        <source>You scored {score}. Par is {par}.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>امتیاز شما: {score}. امتیاز استاد: {par}.</translation>
    </message>
    <message>
        <source>You scored {score}. The expert is trying the same cards…</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>امتیاز شما: {score}. استاد دارد با همین کارت‌ها بازی می‌کند…</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>چالش بعدی</translation>
    </message>
    <message>
        <source>Move over the table; down from the bottom reaches the buttons</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>حرکت روی میز؛ از ردیف آخر با کلید پایین به دکمه‌ها می‌رسید</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>کلیدهای جهت</translation>
    </message>
    <message>
        <source>Pick up a card from your hand, counted from the left</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>انتخاب کارت از دست، با شمارش از چپ</translation>
    </message>
    <message>
        <source>Digit keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>کلیدهای عدد</translation>
    </message>
    <message>
        <source>Pick up a card, put it down, or press a button</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>برداشتن یا گذاشتن کارت، یا زدن دکمه</translation>
    </message>
    <message>
        <source>Put a card back; in pass-and-play, hide your cards</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>برگرداندن کارت؛ در بازی چندنفره با یک دستگاه، پنهان کردن کارت‌ها</translation>
    </message>
    <message>
        <source>Enlarge a card or pile, or write a note</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>بزرگ‌نمایی کارت یا دسته، یا نوشتن یادداشت</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>راهنمایی</translation>
    </message>
    <message>
        <source>What about this one?</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>این یکی چطور؟</translation>
    </message>
    <message>
        <source>With a screen reader: the last turn, your hand, the table, the scores</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>با صفحه‌خوان: نوبت قبل، دست شما، میز، امتیازها</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>واگرد</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>ازنو</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>منو</translation>
    </message>
    <message>
        <source>Go to the next panel or control</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>رفتن به پنل یا گزینهٔ بعدی</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>تمام‌صفحه</translation>
    </message>
    <message>
        <source>Step through a replay</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>جلو و عقب رفتن در بازپخش</translation>
    </message>
    <message>
        <source>Play or pause a replay</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>شروع یا مکث بازپخش</translation>
    </message>
    <message>
        <source>Answer in the trainer, or sort the history by a column</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>پاسخ دادن در تمرین، یا مرتب کردن تاریخچه بر پایهٔ یک ستون</translation>
    </message>
    <message>
        <source>Drag a card to where it goes, or click the card and then the place.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>کارت را به مقصدش بکشید، یا اول روی کارت و بعد روی مقصد بزنید.</translation>
    </message>
    <message>
        <source>Right-click a card, or hold a finger on it, to enlarge it or write a note.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>برای بزرگ‌نمایی یا نوشتن یادداشت، روی کارت راست‌کلیک کنید یا انگشتتان را نگه دارید.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>کلیدها</translation>
    </message>
    <message>
        <source>At the table</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>سر میز</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>همه‌جا</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>ماوس و لمس</translation>
    </message>
    <message>
        <source>Version</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>نسخه</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It never uses the network.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>نرم‌افزار آزاد با مجوز MIT. هرگز از شبکه استفاده نمی‌کند.</translation>
    </message>
    <message>
        <source>Your matches and settings are kept in this folder:</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>بازی‌ها و تنظیمات شما در این پوشه نگهداری می‌شود:</translation>
    </message>
    <message>
        <source>Hanabi was designed by Antoine Bauza, and Bohnanza by Uwe Rosenberg. This project is not affiliated with them or their publishers.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>طراح هانابی آنتوان بوزا و طراح بوهنانزا اووه روزنبرگ است. این پروژه به آن‌ها یا ناشرانشان وابسته نیست.</translation>
    </message>
    <message>
        <source>Made with Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>ساخته‌شده با Qt و PySide6، که تحت نسخهٔ ۳ مجوز GNU LGPL به کار رفته‌اند.</translation>
    </message>
    <message>
        <source>Licences</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>مجوزها</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>بازی دوباره با همین پخش</translation>
    </message>
    <message>
        <source>Copy the deal&apos;s code</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>کپی کد پخش</translation>
    </message>
    <message>
        <source>Copied: {code}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>کپی شد: {code}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>بهترین</translation>
    </message>
    <message>
        <source>Fine</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>خوب</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>لغزش</translation>
    </message>
    <message>
        <source>Blunder</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>اشتباه بزرگ</translation>
    </message>
    <message>
        <source>Luck of the deal</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>شانسِ پخش</translation>
    </message>
    <message>
        <source>Luck of the draw</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>شانسِ کشیدن کارت</translation>
    </message>
    <message>
        <source>Another player&apos;s move</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>حرکت بازیکن دیگر</translation>
    </message>
    <message>
        <source>Own move</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>حرکت خودِ بازیکن</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>دقت</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>تلاش دوباره</translation>
    </message>
    <message>
        <source>Well found</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>حرکت‌های هوشمندانه</translation>
    </message>
    <message>
        <source>Turning points</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>نقطه‌های عطف</translation>
    </message>
    <message>
        <source>That file shows every hidden card, so this match now counts as assisted.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>آن فایل همهٔ کارت‌های پنهان را نشان می‌دهد، پس این بازی از حالا «با کمک» به حساب می‌آید.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>ذخیره در جای دیگر…</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>بلندی صدا</translation>
    </message>
    <message>
        <source>From 1, the quietest, to 10.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>از ۱، که آرام‌ترین است، تا ۱۰.</translation>
    </message>
    <message>
        <source>Table talk</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>گپ سر میز</translation>
    </message>
    <message>
        <source>Characters say a word now and then.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>شخصیت‌ها گاهی چیزی می‌گویند.</translation>
    </message>
    <message numerus="yes">
        <source>{n} matches are not saved</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>
            <numerusform>{n} بازی ذخیره نشده است</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder can&apos;t be written. Choose another folder, and open the file there later.</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>نوشتن در پوشهٔ داده‌ها ممکن نیست. پوشهٔ دیگری انتخاب کنید و بعداً فایل را از همان‌جا باز کنید.</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>خروج بدون ذخیره</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>معما</translation>
    </message>
    <message>
        <source>risky</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>پرخطر</translation>
    </message>
    <message>
        <source>The best moment</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>بهترین لحظه</translation>
    </message>
    <message>
        <source>Look back</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>مرور حرکت‌های قبلی</translation>
    </message>
    <message>
        <source>Novice</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>تازه‌کار</translation>
    </message>
    <message>
        <source>Regular</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>معمولی</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>استاد</translation>
    </message>
    <message>
        <source>Greedy</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>حریص</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>شانسی</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>بازیکن</translation>
    </message>
    <message>
        <source>{name} {number}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>{name} {number}</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>ui/pages/settings.py</extracomment>
        <translation>عمومی</translation>
    </message>
    <message>
        <source>Start the match</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>شروع بازی</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>شروع آموزش</translation>
    </message>
    <message>
        <source>New to this game? Learn it at the table in a few minutes.</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>بلد نیستید؟ چنددقیقه‌ای سر میز یاد بگیرید.</translation>
    </message>
    <message>
        <source>Person</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>انسان</translation>
    </message>
    <message>
        <source>Bot: {level}</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>ربات: {level}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>بازیکنان</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>نام</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>نام بازیکن {number}</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>حذف این بازیکن</translation>
    </message>
    <message>
        <source>Add a player</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>افزودن بازیکن</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>با قرعه</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>به نوبت</translation>
    </message>
    <message>
        <source>Who starts</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>شروع‌کننده</translation>
    </message>
    <message numerus="yes">
        <source>House rules: {n} changed</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>
            <numerusform>قوانین خانگی: {n} تغییر</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the house rules</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>بازنشانی قوانین خانگی</translation>
    </message>
    <message>
        <source>Lesson: step {number} of {count}</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>آموزش: گام {number} از {count}</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>step of a lesson</comment>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>در حال فکر…</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the playing surface</comment>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>میز</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>ui/table/log.py</extracomment>
        <translation>چرا؟</translation>
    </message>
    <message>
        <source>target</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>هدف</translation>
    </message>
    <message>
        <source>selected</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>انتخاب‌شده</translation>
    </message>
    <message>
        <source>dimmed</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>کم‌رنگ</translation>
    </message>
    <message>
        <source>available</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>در دسترس</translation>
    </message>
    <message>
        <source>suggested</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>پیشنهادی</translation>
    </message>
    <message>
        <source>{card}. Note: {text}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}. یادداشت: {text}</translation>
    </message>
    <message>
        <source>I am {name}: show the cards</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>من {name} هستم: نمایش کارت‌ها</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>از نوبت قبلی‌تان تا حالا</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>دیدن میز</translation>
    </message>
    <message>
        <source>Your private note</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>یادداشت خصوصی شما</translation>
    </message>
    <message>
        <source>Show the result</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>نمایش نتیجه</translation>
    </message>
    <message>
        <source>Hide my cards</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>پنهان کردن کارت‌ها</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>در حال پخش کارت…</translation>
    </message>
    <message>
        <source>Question</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>پرسش</translation>
    </message>
    <message>
        <source>Click or press a key to hurry.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>برای تندتر شدن، کلیک کنید یا کلیدی بزنید.</translation>
    </message>
    <message>
        <source>The cards are hidden.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>کارت‌ها پنهان‌اند.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>ادامه</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>صفحهٔ اصلی</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>button: look back over a match</comment>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>مرور</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>ui/table/interlude.py</extracomment>
        <translation>بازی دوباره</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>امتیازها</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>the log of moves</comment>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>حرکت‌ها</translation>
    </message>
    <message>
        <source>Now only {name} may look</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>حالا فقط {name} نگاه کند</translation>
    </message>
    <message>
        <source>Read the lesson in the side panel.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>آموزش را در پنل کناری بخوانید.</translation>
    </message>
    <message>
        <source>Nobody scored.</source>
        <extracomment>ui/table/panels.py</extracomment>
        <translation>کسی امتیاز نگرفت.</translation>
    </message>
    <message>
        <source>Show earlier moves</source>
        <extracomment>ui/table/panels.py</extracomment>
        <translation>نمایش حرکت‌های قبلی</translation>
    </message>
    <message>
        <source>Not yet: follow the lesson in the side panel.</source>
        <extracomment>present/session/machine.py</extracomment>
        <translation>هنوز نه: طبق آموزشِ پنل کناری پیش بروید.</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>رد شدن از آموزش</translation>
    </message>
    <message>
        <source>New match</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>بازی جدید</translation>
    </message>
    <message>
        <source>Export for {site}…</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>خروجی برای {site}…</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>قطع صدا</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>وصل صدا</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>
            <numerusform>{n} بازیکن</numerusform>
        </translation>
    </message>
    <message>
        <source>{low}–{high} players</source>
        <extracomment>ui/widgets/tiles.py</extracomment>
        <translation>{low} تا {high} بازیکن</translation>
    </message>
    <message>
        <source>{problem} Play goes on, and saving is tried again after each move.</source>
        <extracomment>ui/services/saves.py</extracomment>
        <translation>{problem} بازی ادامه دارد و پس از هر حرکت، ذخیره دوباره امتحان می‌شود.</translation>
    </message>
    <message>
        <source>A worker process died: it was killed, or ran out of memory.</source>
        <extracomment>ai/arena.py</extracomment>
        <translation>یکی از فرایندهای پس‌زمینه از کار افتاد: یا آن را بستند یا حافظه کم آورد.</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>این بهترین حرکت است.</translation>
    </message>
    <message>
        <source>That is fine: about as good as the best move.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>خوب است: تقریباً به خوبی بهترین حرکت.</translation>
    </message>
    <message>
        <source>There is a better move: {move}.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>حرکت بهتری هست: {move}.</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>این تنها حرکت ممکن است.</translation>
    </message>
    <message>
        <source>Played out each choice, and took the one that gained most.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>هر گزینه را تا آخر بازی کرد و پرسودترین را برگزید.</translation>
    </message>
    <message>
        <source>Another move is about as good: {move}.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>حرکت دیگری تقریباً به همین خوبی است: {move}.</translation>
    </message>
    <message>
        <source>Gains {lead} more on average than the next best: {move}.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>به‌طور میانگین {lead} بیشتر از گزینهٔ بعدی سود دارد: {move}.</translation>
    </message>
    <message>
        <source>A good deal.</source>
        <comment>of cards</comment>
        <extracomment>ai/swings.py</extracomment>
        <translation>دست خوبی آمد.</translation>
    </message>
    <message>
        <source>A poor deal.</source>
        <comment>of cards</comment>
        <extracomment>ai/swings.py</extracomment>
        <translation>دست بدی آمد.</translation>
    </message>
    <message>
        <source>That was how the cards fell.</source>
        <extracomment>ai/swings.py</extracomment>
        <translation>کارت‌ها این‌طور آمد.</translation>
    </message>
    <message>
        <source>That came from the others&apos; play and their cards.</source>
        <extracomment>ai/swings.py</extracomment>
        <translation>این نتیجهٔ بازی دیگران و کارت‌هایشان بود.</translation>
    </message>
    <message>
        <source>Kaeru</source>
        <comment>name of a character: the frog</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>کائرو</translation>
    </message>
    <message>
        <source>Here for the company, and glad when you do well.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>برای دورهمی می‌آید و از بردتان خوشحال می‌شود.</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>اِ! کار من بود؟</translation>
    </message>
    <message>
        <source>Never mind. I like the pictures.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>عیبی ندارد. من عکس‌هایش را دوست دارم.</translation>
    </message>
    <message>
        <source>Ume</source>
        <comment>name of a character: the warbler</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>اومه</translation>
    </message>
    <message>
        <source>Can&apos;t see a ribbon without wanting it.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>تا روبان می‌بیند دلش می‌خواهد.</translation>
    </message>
    <message>
        <source>How pretty!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>چه خوشگل!</translation>
    </message>
    <message>
        <source>There goes my song.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>آوازم نیمه‌کاره ماند.</translation>
    </message>
    <message>
        <source>Ino</source>
        <comment>name of a character: the boar</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>اینو</translation>
    </message>
    <message>
        <source>Charges first, and counts afterwards.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>اول حمله می‌کند، بعد حساب.</translation>
    </message>
    <message>
        <source>Straight ahead!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>به پیش!</translation>
    </message>
    <message>
        <source>Ouch. That was a tree.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>آخ! این یکی درخت بود.</translation>
    </message>
    <message>
        <source>Chō</source>
        <comment>name of a character: the butterfly</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>چو</translation>
    </message>
    <message>
        <source>Flits from plan to plan, and loves to give things away.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>از این نقشه به آن نقشه می‌پرد و عاشق هدیه دادن است.</translation>
    </message>
    <message>
        <source>What a lovely breeze!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>چه نسیم دلپذیری!</translation>
    </message>
    <message>
        <source>Blown off course again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>باز هم باد مرا برد.</translation>
    </message>
    <message>
        <source>Shika</source>
        <comment>name of a character: the deer</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>شیکا</translation>
    </message>
    <message>
        <source>Takes a small sure win over a large doubtful one.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>بردِ کوچکِ نقد را به بردِ بزرگِ نسیه ترجیح می‌دهد.</translation>
    </message>
    <message>
        <source>Softly does it.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>آهسته و پیوسته.</translation>
    </message>
    <message>
        <source>I knew I heard something.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>گفتم یک صدایی شنیدم!</translation>
    </message>
    <message>
        <source>Gan</source>
        <comment>name of a character: the goose</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>گان</translation>
    </message>
    <message>
        <source>Has travelled far, and drives a hard bargain.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>دنیادیده است و سخت چانه می‌زند.</translation>
    </message>
    <message>
        <source>Right on schedule.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>درست طبق برنامه.</translation>
    </message>
    <message>
        <source>That was not on the map.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>این توی نقشه نبود.</translation>
    </message>
    <message>
        <source>Hoto</source>
        <comment>name of a character: the cuckoo</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>هوتو</translation>
    </message>
    <message>
        <source>Never quite where the call comes from.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>هیچ‌وقت آنجا نیست که صدایش می‌آید.</translation>
    </message>
    <message>
        <source>Over here! No, here!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>اینجام! نه، اینجا!</translation>
    </message>
    <message>
        <source>Found out, am I?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>دستم رو شد، نه؟</translation>
    </message>
    <message>
        <source>Tsubame</source>
        <comment>name of a character: the swallow</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>تسوبامه</translation>
    </message>
    <message>
        <source>Quick, bold and open-handed.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>فرز، نترس و دست‌ودل‌باز.</translation>
    </message>
    <message>
        <source>Too quick for you?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>به من می‌رسید؟</translation>
    </message>
    <message>
        <source>A little too low, that one.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>این بار زیادی پایین پریدم.</translation>
    </message>
    <message>
        <source>Tōfū</source>
        <comment>name of a character: the rainman</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>توفو</translation>
    </message>
    <message>
        <source>A patient calligrapher, who learnt from a frog to try again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>خوشنویسی صبور که دوباره کوشیدن را از قورباغه‌ای آموخت.</translation>
    </message>
    <message>
        <source>A fine stroke.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>چه خوش نشست این قلم.</translation>
    </message>
    <message>
        <source>The rain will pass.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>این باران هم می‌گذرد.</translation>
    </message>
    <message>
        <source>Raijin</source>
        <comment>name of a character: the oni</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>رایجین</translation>
    </message>
    <message>
        <source>Thunders whether or not there is lightning.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>آذرخش باشد یا نباشد، می‌غرد.</translation>
    </message>
    <message>
        <source>Hear the drums!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>صدای طبل‌ها را بشنوید!</translation>
    </message>
    <message>
        <source>Who stole my thunder?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>رعد مرا کی دزدید؟</translation>
    </message>
    <message>
        <source>Hōō</source>
        <comment>name of a character: the phoenix</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>هواو</translation>
    </message>
    <message>
        <source>Has an eye only for the best cards.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>چشمش فقط دنبال بهترین کارت‌هاست.</translation>
    </message>
    <message>
        <source>As it should be.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>همان‌طور که باید.</translation>
    </message>
    <message>
        <source>I shall rise again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>باز از خاکستر برمی‌خیزم.</translation>
    </message>
    <message>
        <source>Tsuru</source>
        <comment>name of a character: the crane</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>تسورو</translation>
    </message>
    <message>
        <source>Has played for a thousand years, and wastes nothing.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>هزار سال است بازی می‌کند و چیزی را هدر نمی‌دهد.</translation>
    </message>
    <message>
        <source>Patience is repaid.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>گر صبر کنی، ز غوره حلوا سازی.</translation>
    </message>
    <message>
        <source>A lesson, even at my age.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>در این سن هم می‌شود درس گرفت.</translation>
    </message>
    <message>
        <source>That will do nicely.</source>
        <extracomment>club/company.py</extracomment>
        <translation>این شد یک چیزی.</translation>
    </message>
    <message>
        <source>I was hoping for that.</source>
        <extracomment>club/company.py</extracomment>
        <translation>منتظر همین بودم.</translation>
    </message>
    <message>
        <source>Luck likes me today.</source>
        <extracomment>club/company.py</extracomment>
        <translation>امروز بخت با من یار است.</translation>
    </message>
    <message>
        <source>Oh dear.</source>
        <extracomment>club/company.py</extracomment>
        <translation>ای وای.</translation>
    </message>
    <message>
        <source>I had my eye on that.</source>
        <extracomment>club/company.py</extracomment>
        <translation>چشمم دنبالش بود.</translation>
    </message>
    <message>
        <source>Well, the evening is young.</source>
        <extracomment>club/company.py</extracomment>
        <translation>خب، تازه سر شب است.</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <extracomment>club/company.py</extracomment>
        <translation>آفرین!</translation>
    </message>
    <message>
        <source>I didn&apos;t see that coming.</source>
        <extracomment>club/company.py</extracomment>
        <translation>فکرش را نمی‌کردم.</translation>
    </message>
    <message>
        <source>You have a good eye.</source>
        <extracomment>club/company.py</extracomment>
        <translation>چشم تیزی دارید.</translation>
    </message>
    <message>
        <source>Well played, all of us!</source>
        <extracomment>club/company.py</extracomment>
        <translation>دست همگی درد نکند!</translation>
    </message>
    <message>
        <source>We are getting somewhere.</source>
        <extracomment>club/company.py</extracomment>
        <translation>داریم به یک جایی می‌رسیم.</translation>
    </message>
    <message>
        <source>It happens to everybody.</source>
        <extracomment>club/company.py</extracomment>
        <translation>برای همه پیش می‌آید.</translation>
    </message>
    <message>
        <source>Never mind. On we go.</source>
        <extracomment>club/company.py</extracomment>
        <translation>فدای سرتان. ادامه بدهیم.</translation>
    </message>
    <message>
        <source>Good to see you again.</source>
        <extracomment>club/company.py</extracomment>
        <translation>از دیدن دوباره‌تان خوشحالم.</translation>
    </message>
    <message>
        <source>We haven&apos;t met. Shall we?</source>
        <extracomment>club/company.py</extracomment>
        <translation>هنوز با هم بازی نکرده‌ایم. شروع کنیم؟</translation>
    </message>
    <message>
        <source>We stand level, at {won} each.</source>
        <extracomment>club/company.py</extracomment>
        <translation>مساوی هستیم، هر کدام {won} برد.</translation>
    </message>
    <message>
        <source>You lead {won} to {lost}. Not for long!</source>
        <extracomment>club/company.py</extracomment>
        <translation>{won} به {lost} جلو هستید. ولی این‌طور نمی‌ماند!</translation>
    </message>
    <message>
        <source>I lead {lost} to {won}. Your turn to win?</source>
        <extracomment>club/company.py</extracomment>
        <translation>من {lost} به {won} جلو هستم. این بار نوبت شماست؟</translation>
    </message>
    <message>
        <source>This deal was not shuffled here, so it has no code. Save it as a file.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>این پخش اینجا بُر نخورده و برای همین کد ندارد. آن را در فایل ذخیره کنید.</translation>
    </message>
    <message>
        <source>A deal code is a game&apos;s name and groups of letters, joined by hyphens.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>کد پخش از نام بازی و چند گروه حرف ساخته می‌شود که با خط تیره به هم وصل‌اند.</translation>
    </message>
    <message>
        <source>A letter of this code is wrong or missing. Check it against the original.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>یکی از حرف‌های این کد اشتباه است یا جا افتاده. آن را با اصلش مقایسه کنید.</translation>
    </message>
    <message>
        <source>Win by {lead}</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>برد با اختلاف {lead}</translation>
    </message>
    <message>
        <source>Win the match</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>بردن بازی</translation>
    </message>
    <message>
        <source>A match with hints or undo earns no stars.</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>بازی با راهنمایی یا واگرد ستاره نمی‌گیرد.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>نردبان</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <extracomment>club/players.py</extracomment>
        <translation>بازیکن باید نام داشته باشد.</translation>
    </message>
    <message>
        <source>Somebody is called {name} already.</source>
        <extracomment>club/players.py</extracomment>
        <translation>نام {name} قبلاً انتخاب شده است.</translation>
    </message>
    <message>
        <source>That&apos;s it! {reason}</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>خودش است! {reason}</translation>
    </message>
    <message>
        <source>Longest winning streak</source>
        <extracomment>club/standing.py</extracomment>
        <translation>بیشترین برد پیاپی</translation>
    </message>
    <message>
        <source>Biggest round</source>
        <extracomment>club/standing.py</extracomment>
        <translation>بهترین دور</translation>
    </message>
    <message>
        <source>These rules are for {low} or {high} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>این قوانین برای {low} یا {high} بازیکن است.</translation>
    </message>
    <message>
        <source>A match can&apos;t be longer than {limit} moves.</source>
        <extracomment>core/match.py</extracomment>
        <translation>بازی نمی‌تواند بیش از {limit} حرکت داشته باشد.</translation>
    </message>
    <message>
        <source>Coffee</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>قهوه|full=لوبیای قهوه</translation>
    </message>
    <message>
        <source>Wax</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>مومی|full=لوبیای مومی</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>آبی|full=لوبیای آبی</translation>
    </message>
    <message>
        <source>Chili</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>فلفلی|full=لوبیای فلفلی</translation>
    </message>
    <message>
        <source>Stink</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>بوگندو|full=لوبیای بوگندو</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>سبز|full=لوبیای سبز</translation>
    </message>
    <message>
        <source>Soy</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>سویا|full=لوبیای سویا</translation>
    </message>
    <message>
        <source>Black-eyed</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>چشم‌بلبلی|full=لوبیای چشم‌بلبلی</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>قرمز|full=لوبیای قرمز</translation>
    </message>
    <message>
        <source>Garden</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>باغی|full=لوبیای باغی</translation>
    </message>
    <message>
        <source>Cocoa</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>کاکائو|full=لوبیای کاکائو</translation>
    </message>
    <message>
        <source>a face-down card</source>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>کارت روبسته</translation>
    </message>
    <message>
        <source>Follows a fixed rule of thumb.</source>
        <extracomment>games/bohnanza/bots/greedy.py</extracomment>
        <translation>از یک قاعدهٔ سرانگشتی ثابت پیروی می‌کند.</translation>
    </message>
    <message>
        <source>Sees no trade worth offering.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>معامله‌ای نمی‌بیند که به پیشنهادش بیرزد.</translation>
    </message>
    <message>
        <source>Buys a third field: enough turns are left for it to pay.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>زمین سوم را می‌خرد: آن‌قدر نوبت مانده که خرجش دربیاید.</translation>
    </message>
    <message>
        <source>Adds to the {bean} field.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>به زمینِ {bean} اضافه می‌کند.</translation>
    </message>
    <message>
        <source>Starts a new field.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>زمین تازه‌ای شروع می‌کند.</translation>
    </message>
    <message>
        <source>Harvests {bean}: the field can&apos;t pay more.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean:full} را برداشت می‌کند: زمین بیش از این سکه نمی‌دهد.</translation>
    </message>
    <message>
        <source>Harvests {bean} to make room.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean:full} را برداشت می‌کند تا جا باز شود.</translation>
    </message>
    <message>
        <source>Would rather not plant this bean.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>ترجیح می‌دهد این لوبیا را نکارد.</translation>
    </message>
    <message>
        <source>Sees no further trade worth making.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>معاملهٔ به‌صرفهٔ دیگری نمی‌بیند.</translation>
    </message>
    <message>
        <source>Lets the fields grow.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>می‌گذارد لوبیاها رشد کنند.</translation>
    </message>
    <message>
        <source>Keeps the fields as they are.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>به زمین‌ها دست نمی‌زند.</translation>
    </message>
    <message>
        <source>Likes the deal.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>معامله را می‌پسندد.</translation>
    </message>
    <message>
        <source>Turns the offer down.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>پیشنهاد را رد می‌کند.</translation>
    </message>
    <message>
        <source>Suggests other terms.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>شرایط دیگری پیشنهاد می‌دهد.</translation>
    </message>
    <message>
        <source>Is looking for {beans}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>دنبال {beans:full} است.</translation>
    </message>
    <message>
        <source>Plants {bean}: the field now pays its most.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean:full} می‌کارد: زمین حالا بیشترین سکه را می‌دهد.</translation>
    </message>
    <message numerus="yes">
        <source>Plants {bean}: {n} more beans raise the field&apos;s pay to {coins}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>
            <numerusform>{bean:full} می‌کارد: با {n} لوبیای دیگر، زمین {coins} سکه می‌دهد.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts a field of {bean}, with more of it in hand.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>زمینِ {bean} را شروع می‌کند و باز هم از آن در دست دارد.</translation>
    </message>
    <message>
        <source>Starts a field of {bean}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>زمینِ {bean} را شروع می‌کند.</translation>
    </message>
    <message numerus="yes">
        <source>Harvests {old} for {n} coins: the cheapest way to make room for {bean}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>
            <numerusform>{old:full} را به {n} سکه برداشت می‌کند: ارزان‌ترین راه برای جا دادن {bean:full}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discards {bean}: it would be in the way of better beans.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean:full} را می‌سوزاند: جلوی لوبیاهای بهتر را می‌گرفت.</translation>
    </message>
    <message>
        <source>Holds {bean} back: planting it now gains nothing.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean:full} را نگه می‌دارد: کاشتنش الان سودی ندارد.</translation>
    </message>
    <message>
        <source>Declines: the beans asked for aren&apos;t in hand.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>رد می‌کند: لوبیاهای خواسته‌شده را در دست ندارد.</translation>
    </message>
    <message>
        <source>Declines: another player offers more.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>رد می‌کند: بازیکن دیگری بیشتر می‌دهد.</translation>
    </message>
    <message>
        <source>Declines: the deal would cost more than it brings.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>رد می‌کند: ضرر معامله از سودش بیشتر است.</translation>
    </message>
    <message>
        <source>Declines: after so many offers, only a better deal will do.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>رد می‌کند: بعد از این‌همه پیشنهاد، فقط معاملهٔ بهتری را می‌پذیرد.</translation>
    </message>
    <message>
        <source>Declines: it would feed {player}, who is in the lead.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>رد می‌کند: به سود {player} می‌شود که از همه جلوتر است.</translation>
    </message>
    <message>
        <source>Giving {give} away is cheaper than planting it (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>بخشیدن {give:full} از کاشتنش کم‌ضررتر است (حدود {gain:+.1f} سکه).</translation>
    </message>
    <message>
        <source>Has a use for {get}, and it costs nothing (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{get:full} به کارش می‌آید و خرجی ندارد (حدود {gain:+.1f} سکه).</translation>
    </message>
    <message>
        <source>Gets {get} and is rid of {give}, which would spoil a field (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{get:full} می‌گیرد و از {give:full} خلاص می‌شود که زمینی را خراب می‌کرد (حدود {gain:+.1f} سکه).</translation>
    </message>
    <message>
        <source>Has more use for {get} than for {give} (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{get:full} بیشتر از {give:full} به کارش می‌آید (حدود {gain:+.1f} سکه).</translation>
    </message>
    <message>
        <source>{player} gets {beans}, which you grow.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} {beans:full} می‌گیرد، که شما هم می‌کارید.</translation>
    </message>
    <message>
        <source>Bohnanza has one deal, and the first seat starts.</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>در بوهنانزا کارت‌ها یک بار پخش می‌شود و جایگاه اول شروع می‌کند.</translation>
    </message>
    <message>
        <source>Bean</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>لوبیا</translation>
    </message>
    <message>
        <source>The deal has beans that this deck lacks.</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>در کارت‌های پخش‌شده لوبیاهایی هست که این دسته ندارد.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more {bean} are yet to be seen.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>هنوز {n} {bean:full} رو نشده است.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your {bean} field can&apos;t pay more.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>زمینِ {bean} شما بیش از این سکه نمی‌دهد.</translation>
    </message>
    <message numerus="yes">
        <source>You hold {n} cards for your {bean} field.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>برای زمینِ {bean} خود {n} کارت در دست دارید.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your {bean} field is {n} beans short of paying {coins}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>زمینِ {bean} شما با {n} لوبیای دیگر {coins} سکه می‌دهد.</numerusform>
        </translation>
    </message>
    <message>
        <source>You grow {bean}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>شما {bean:full} می‌کارید.</translation>
    </message>
    <message>
        <source>{bean} fits none of your fields.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>{bean:full} در هیچ‌کدام از زمین‌هایتان جا نمی‌شود.</translation>
    </message>
    <message>
        <source>{player} grows {bean}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>{player} {bean:full} می‌کارد.</translation>
    </message>
    <message>
        <source>You already have three fields.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>شما از قبل سه زمین دارید.</translation>
    </message>
    <message>
        <source>These rules sell no third field.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>در این قوانین زمین سوم فروشی نیست.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>منتظر نوبتتان بمانید.</translation>
    </message>
    <message numerus="yes">
        <source>The third field costs {n} coins.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>
            <numerusform>قیمت زمین سوم {n} سکه است.</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>ایدهٔ بازی</translation>
    </message>
    <message>
        <source>Fields</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>زمین‌ها</translation>
    </message>
    <message>
        <source>Trading</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>معامله</translation>
    </message>
    <message>
        <source>Harvesting</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>برداشت</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>پایان بازی</translation>
    </message>
    <message>
        <source>Beans</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>لوبیاها</translation>
    </message>
    <message>
        <source>Designed by Uwe Rosenberg. This program is unaffiliated.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>طراح: اووه روزنبرگ. این برنامه به او وابسته نیست.</translation>
    </message>
    <message>
        <source>You are a bean farmer. Grow beans of one kind in each field, and sell them for coins. Most coins wins.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>شما لوبیاکارید. در هر زمین یک نوع لوبیا بکارید و بفروشید تا سکه بگیرید. هر که سکهٔ بیشتری داشته باشد برنده است.</translation>
    </message>
    <message>
        <source>Your hand can never be reordered. Beans are planted from the front, and new ones join at the back.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>ترتیب دستتان هرگز عوض نمی‌شود. لوبیاها از جلوی دست کاشته می‌شوند و کارت‌های تازه به ته دست می‌روند.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone starts with {n} cards.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>همه با {n} کارت شروع می‌کنند.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting hands hold {low} to {high} cards: later seats get more.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>دست‌های آغازین {low} تا {high} کارت دارند: نفرات بعدی بیشتر می‌گیرند.</translation>
    </message>
    <message>
        <source>Of your own hand you see only the front card, and those drawn in this turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>از دست خودتان فقط کارت جلویی و کارت‌هایی را می‌بینید که در این نوبت کشیده‌اید.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} fields.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>شما {n} زمین دارید.</numerusform>
        </translation>
    </message>
    <message>
        <source>One kind may grow in two fields, which are paid separately.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>یک نوع لوبیا را می‌شود در دو زمین کاشت؛ سکهٔ هر کدام جدا حساب می‌شود.</translation>
    </message>
    <message>
        <source>A bean must join its own kind.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>هر لوبیا باید کنار هم‌نوع خودش کاشته شود.</translation>
    </message>
    <message>
        <source>When a bean fits no field, you must harvest one, even for nothing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>اگر لوبیایی در هیچ زمینی جا نشود، باید یکی را برداشت کنید، حتی اگر سکه‌ای ندهد.</translation>
    </message>
    <message numerus="yes">
        <source>Buy a third field for {n} coins</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>خرید زمین سوم به {n} سکه</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap the plot that is for sale. It is worth nothing at the end.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>روی زمین فروشی بزنید. این زمین در پایان بازی ارزشی ندارد.</translation>
    </message>
    <message>
        <source>There is no trading in the duel.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>در دوئل معامله‌ای در کار نیست.</translation>
    </message>
    <message>
        <source>Every trade is with the player whose turn it is.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>یک طرف هر معامله بازیکنی است که نوبت اوست.</translation>
    </message>
    <message>
        <source>Hand cards may come from any place in the hand. Planted beans and coins are never traded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>کارت را از هر جای دست می‌شود داد. لوبیاهای کاشته‌شده و سکه‌ها هرگز معامله نمی‌شوند.</translation>
    </message>
    <message>
        <source>Beans that you receive are set aside. They never enter your hand, and can&apos;t be traded on.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>لوبیاهایی که می‌گیرید کنار گذاشته می‌شوند. به دستتان نمی‌روند و دوباره معامله نمی‌شوند.</translation>
    </message>
    <message>
        <source>The sides need not be equal. A gift needs consent, like any trade.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>لازم نیست دو طرف برابر باشند. هدیه هم مثل هر معامله‌ای رضایت می‌خواهد.</translation>
    </message>
    <message>
        <source>These rules have no gifts: each side gives at least one card.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>در این قوانین هدیه نداریم: هر طرف دست‌کم یک کارت می‌دهد.</translation>
    </message>
    <message>
        <source>Cards may be given or asked for face down. They are shown once the deal is made.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>می‌شود کارت را روبسته داد یا خواست. کارت‌ها پس از توافق رو می‌شوند.</translation>
    </message>
    <message numerus="yes">
        <source>A player may have {n} offers standing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>هر بازیکن می‌تواند {n} پیشنهاد باز داشته باشد.</numerusform>
        </translation>
    </message>
    <message>
        <source>An offer to everyone goes to the first who accepts.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>پیشنهادِ همگانی به اولین کسی می‌رسد که بپذیرد.</translation>
    </message>
    <message>
        <source>The whole field is sold at once. The foot of a card shows how many beans earn each heap of coins.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>محصول هر زمین یک‌جا فروخته می‌شود. پایین هر کارت نشان می‌دهد چند لوبیا چند سکه می‌ارزد.</translation>
    </message>
    <message>
        <source>Here, {few} beans pay {low}, and {many} or more pay {high}.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>اینجا {few} لوبیا {low} سکه می‌دهد، و {many} لوبیا یا بیشتر {high} سکه.</translation>
    </message>
    <message>
        <source>You may harvest at any time, even on another player&apos;s turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>هر وقت بخواهید می‌توانید برداشت کنید، حتی در نوبت دیگران.</translation>
    </message>
    <message>
        <source>In the duel you harvest only on your own turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>در دوئل فقط در نوبت خودتان برداشت می‌کنید.</translation>
    </message>
    <message>
        <source>You can harvest only when forced, or at the end of your turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>فقط وقتی مجبور باشید یا در پایان نوبتتان می‌توانید برداشت کنید.</translation>
    </message>
    <message>
        <source>A field of one bean can&apos;t be harvested while you have a bigger field.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>تا زمینی با لوبیای بیشتر دارید، نمی‌توانید زمینِ تک‌لوبیا را برداشت کنید.</translation>
    </message>
    <message>
        <source>Coins come from a bank, and all harvested cards are discarded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>سکه‌ها از بانک می‌آیند و همهٔ کارت‌های برداشت‌شده می‌سوزند.</translation>
    </message>
    <message>
        <source>One harvested card turns into each coin, and the rest are discarded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>به ازای هر سکه، یک کارتِ برداشت‌شده سکه می‌شود و بقیه می‌سوزند.</translation>
    </message>
    <message>
        <source>The match ends when the deck runs out.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>بازی با تمام شدن دسته پایان می‌یابد.</translation>
    </message>
    <message numerus="yes">
        <source>The match ends when the deck has run out {n} times. Until then, the discards make a new deck.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>وقتی دسته {n} بار تمام شود، بازی پایان می‌یابد. تا آن موقع، سوخته‌ها دستهٔ تازه را می‌سازند.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards already turned up are played out first.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>اول تکلیف کارت‌های روشده معلوم می‌شود.</translation>
    </message>
    <message>
        <source>All fields are then harvested. Cards in hand pay nothing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>بعد همهٔ زمین‌ها برداشت می‌شوند. کارت‌های دست سکه‌ای نمی‌دهند.</translation>
    </message>
    <message>
        <source>The next best move is about as good.</source>
        <extracomment>games/bohnanza/hints.py</extracomment>
        <translation>دومین حرکت هم تقریباً به همین خوبی است.</translation>
    </message>
    <message>
        <source>You have no such field.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>چنین زمینی ندارید.</translation>
    </message>
    <message>
        <source>That card can&apos;t be discarded now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>الان نمی‌شود آن کارت را سوزاند.</translation>
    </message>
    <message>
        <source>A card picked blind needs an empty field.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>کارتی که ندیده انتخاب شود زمین خالی می‌خواهد.</translation>
    </message>
    <message>
        <source>Further beans must fit without a harvest.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>لوبیاهای بعدی باید بدون برداشت جا شوند.</translation>
    </message>
    <message>
        <source>A field holds one kind of bean. Harvest it first.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>هر زمین فقط یک نوع لوبیا می‌گیرد. اول برداشتش کنید.</translation>
    </message>
    <message>
        <source>Planting waits until trading has ended.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>کاشت بعد از پایان معامله است.</translation>
    </message>
    <message>
        <source>Beans are planted from the front of the hand.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>لوبیاها از جلوی دست کاشته می‌شوند.</translation>
    </message>
    <message>
        <source>Only the card drawn last can be planted now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>الان فقط آخرین کارتِ کشیده‌شده را می‌شود کاشت.</translation>
    </message>
    <message>
        <source>That card can&apos;t be planted now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>الان نمی‌شود آن کارت را کاشت.</translation>
    </message>
    <message>
        <source>That field is empty.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>آن زمین خالی است.</translation>
    </message>
    <message>
        <source>You must plant the front card first.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>اول باید کارت جلویی را بکارید.</translation>
    </message>
    <message>
        <source>Every bean that is set aside must be planted.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>همهٔ لوبیاهای کنارگذاشته باید کاشته شوند.</translation>
    </message>
    <message>
        <source>Plant or discard each bean that was left for you.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>هر لوبیایی را که برایتان مانده بکارید یا بسوزانید.</translation>
    </message>
    <message>
        <source>Each player makes one offer a turn, in turn order.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>هر بازیکن در هر نوبت، به ترتیب، یک پیشنهاد می‌دهد.</translation>
    </message>
    <message>
        <source>“{text}” isn&apos;t a move in this game.</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>«{text}» در این بازی حرکت نیست.</translation>
    </message>
    <message>
        <source>Plant {bean} in field {field}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>کاشت {bean:full} در زمین {field}</translation>
    </message>
    <message>
        <source>Harvest field {field}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>برداشت زمین {field}</translation>
    </message>
    <message>
        <source>Buy the third field</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>خرید زمین سوم</translation>
    </message>
    <message>
        <source>Discard {bean}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>سوزاندن {bean:full}</translation>
    </message>
    <message>
        <source>End trading</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>پایان معامله</translation>
    </message>
    <message>
        <source>End the turn</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>پایان نوبت</translation>
    </message>
    <message>
        <source>Plant no more</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>پایان کاشت</translation>
    </message>
    <message>
        <source>Make no offer</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>پیشنهادی ندارم</translation>
    </message>
    <message>
        <source>Accept the offer from {player}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>پذیرش پیشنهاد {player}</translation>
    </message>
    <message>
        <source>Decline the offer from {player}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>رد پیشنهاد {player}</translation>
    </message>
    <message>
        <source>Take the offer back</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>پس گرفتن پیشنهاد</translation>
    </message>
    <message>
        <source>Ask to trade</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>درخواست معامله</translation>
    </message>
    <message>
        <source>Don&apos;t trade</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>معامله نمی‌کنم</translation>
    </message>
    <message>
        <source>everyone</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>همه</translation>
    </message>
    <message>
        <source>Offer {give} as a gift (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>پیشنهاد هدیهٔ {give} به {player}</translation>
    </message>
    <message>
        <source>Ask for {want} as a gift (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>درخواست هدیهٔ {want} از {player}</translation>
    </message>
    <message>
        <source>Offer {give} for {want} (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>پیشنهاد {give} به {player} در ازای {want}</translation>
    </message>
    <message>
        <source>Current edition</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>نسخهٔ کنونی</translation>
    </message>
    <message>
        <source>Older edition, with a duel for two</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>نسخهٔ قدیمی، با دوئل دونفره</translation>
    </message>
    <message>
        <source>Three fields and blind trades</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>سه زمین و معاملهٔ روبسته</translation>
    </message>
    <message>
        <source>Passes through the deck</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>تعداد دورهای دسته</translation>
    </message>
    <message>
        <source>The match ends when the deck has run out this many times.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>وقتی دسته به این تعداد تمام شود، بازی پایان می‌یابد.</translation>
    </message>
    <message>
        <source>As usual</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>طبق معمول</translation>
    </message>
    <message>
        <source>Deck and turn</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>دسته و نوبت</translation>
    </message>
    <message>
        <source>Decides the beans in the deck, the number of fields and the steps of a turn.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>لوبیاهای دسته، تعداد زمین‌ها و مراحل نوبت را تعیین می‌کند.</translation>
    </message>
    <message>
        <source>Protect single beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>حفاظت از تک‌لوبیا</translation>
    </message>
    <message>
        <source>One kind in two fields</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>یک نوع در دو زمین</translation>
    </message>
    <message>
        <source>Otherwise a bean must join its own kind.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>وگرنه هر لوبیا باید کنار هم‌نوع خودش کاشته شود.</translation>
    </message>
    <message>
        <source>Gifts</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>هدیه</translation>
    </message>
    <message>
        <source>One side of a trade may be empty.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>یک طرف معامله می‌تواند خالی باشد.</translation>
    </message>
    <message>
        <source>Your own hand</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>دست خودتان</translation>
    </message>
    <message>
        <source>How much of your own hand you may look at.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>چقدر از دست خودتان را می‌توانید ببینید.</translation>
    </message>
    <message>
        <source>All cards</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>همهٔ کارت‌ها</translation>
    </message>
    <message>
        <source>Only the front card and those just drawn</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>فقط کارت جلویی و تازه‌کشیده‌ها</translation>
    </message>
    <message>
        <source>Red beans pay</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>قیمت لوبیای قرمز</translation>
    </message>
    <message>
        <source>The long scale needs coins from a bank.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>جدول بلندتر به سکه‌های بانک نیاز دارد.</translation>
    </message>
    <message>
        <source>1 to 4 coins for 2 to 5 beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>۱ تا ۴ سکه برای ۲ تا ۵ لوبیا</translation>
    </message>
    <message>
        <source>1 to 6 coins for 3 to 8 beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>۱ تا ۶ سکه برای ۳ تا ۸ لوبیا</translation>
    </message>
    <message>
        <source>Coins come from</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>منبع سکه‌ها</translation>
    </message>
    <message>
        <source>Cards that turn into coins leave the deck, so each pass is shorter than the last.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>کارت‌هایی که سکه می‌شوند از دسته بیرون می‌روند، پس هر دور از قبلی کوتاه‌تر است.</translation>
    </message>
    <message>
        <source>The harvested cards</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>کارت‌های برداشت‌شده</translation>
    </message>
    <message>
        <source>A bank</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>بانک</translation>
    </message>
    <message>
        <source>A tie goes to</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>برندهٔ تساوی</translation>
    </message>
    <message>
        <source>Who wins when several players have the most coins.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>وقتی چند نفر بیشترین سکه را دارند، چه کسی می‌برد.</translation>
    </message>
    <message>
        <source>The latest in turn order</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>آخرین نفر در ترتیب نوبت</translation>
    </message>
    <message>
        <source>The biggest hand</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>صاحب پرکارت‌ترین دست</translation>
    </message>
    <message>
        <source>All who are tied</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>همهٔ هم‌امتیازها</translation>
    </message>
    <message>
        <source>Eight kinds of bean, for 3 to 5 players.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>هشت نوع لوبیا، برای ۳ تا ۵ بازیکن.</translation>
    </message>
    <message>
        <source>More kinds of bean and a third field to buy, for 2 to 7 players. Two play without trading.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>لوبیاهای بیشتر و زمین سومِ خریدنی، برای ۲ تا ۷ بازیکن. بازی دونفره معامله ندارد.</translation>
    </message>
    <message>
        <source>A long house variant for 2 to 7. One pass takes about 65 turns, three passes up to 200.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>نسخهٔ خانگی طولانی برای ۲ تا ۷ نفر. یک دور حدود ۶۵ نوبت است و سه دور تا ۲۰۰ نوبت.</translation>
    </message>
    <message>
        <source>The current edition is for 3 to 5 players.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>نسخهٔ کنونی برای ۳ تا ۵ بازیکن است.</translation>
    </message>
    <message>
        <source>Deal!</source>
        <comment>a trade is agreed</comment>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>معامله شد!</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <comment>through the deck</comment>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>دور {number} از {count}</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>سوخته‌ها بُر می‌خورند و دستهٔ تازه می‌شوند.</translation>
    </message>
    <message>
        <source>The last pass</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>دور آخر</translation>
    </message>
    <message>
        <source>The deck has run out for the last time.</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>دسته برای آخرین بار تمام شد.</translation>
    </message>
    <message>
        <source>Top price!</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>بالاترین قیمت!</translation>
    </message>
    <message>
        <source>Harvest</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>برداشت</translation>
    </message>
    <message>
        <source>Takes the lead</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>پیش افتاد</translation>
    </message>
    <message>
        <source>These rules have no face-down trades.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>این قوانین معاملهٔ روبسته ندارد.</translation>
    </message>
    <message>
        <source>That is too many cards to ask for.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>نمی‌شود این‌همه کارت خواست.</translation>
    </message>
    <message>
        <source>The offer doesn&apos;t ask for that bean.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>این پیشنهاد آن لوبیا را نخواسته است.</translation>
    </message>
    <message>
        <source>{bean}, at the front</source>
        <extracomment>games/bohnanza/table/cards.py</extracomment>
        <translation>{bean}، جلوی دست</translation>
    </message>
    <message>
        <source>{bean}, number {place} from the front</source>
        <extracomment>games/bohnanza/table/cards.py</extracomment>
        <translation>{bean}، کارت {place} از جلو</translation>
    </message>
    <message>
        <source>Plant</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>کاشت</translation>
    </message>
    <message>
        <source>Trade</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>معامله</translation>
    </message>
    <message numerus="yes">
        <source>Draw {n} cards to the back of the hand.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>{n} کارت بکشید و ته دست بگذارید.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>کشیدن</translation>
    </message>
    <message>
        <source>The front card must be planted. The next one may follow.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>کارت جلویی باید کاشته شود. کاشتن بعدی اختیاری است.</translation>
    </message>
    <message>
        <source>Turn up two cards. Keep them or trade them, and hand cards too.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>دو کارت رو کنید. نگهشان دارید یا معامله کنید؛ کارت‌های دست هم معامله می‌شوند.</translation>
    </message>
    <message>
        <source>Plant the rest</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>کاشت بقیه</translation>
    </message>
    <message>
        <source>Every bean that was kept or received must be planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>هر لوبیایی که نگه داشته یا گرفته‌اید باید کاشته شود.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>مانده‌ها</translation>
    </message>
    <message>
        <source>Plant or discard each bean that the opponent left.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>هر لوبیایی را که حریف باقی گذاشته بکارید یا بسوزانید.</translation>
    </message>
    <message>
        <source>Plant one or two cards from the front. Then one card may be discarded.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>یک یا دو کارت از جلوی دست بکارید. بعد می‌توانید یک کارت بسوزانید.</translation>
    </message>
    <message>
        <source>Turn up</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>رو کردن</translation>
    </message>
    <message>
        <source>Turn up three cards; matching top discards join them. Plant any, and leave the rest.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>سه کارت رو کنید؛ هم‌نوع‌هایشان از روی سوخته‌ها اضافه می‌شوند. هر کدام را خواستید بکارید و بقیه را بگذارید.</translation>
    </message>
    <message>
        <source>The front card must be planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>کارت جلویی باید کاشته شود.</translation>
    </message>
    <message>
        <source>Plant more</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>کاشت بیشتر</translation>
    </message>
    <message>
        <source>Any other hand cards may follow, if they fit without a harvest.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>کارت‌های دیگر دست را هم می‌شود کاشت، اگر بدون برداشت جا شوند.</translation>
    </message>
    <message>
        <source>Draw two cards. They may be planted if they fit, the last one first.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>دو کارت بکشید. اگر جا شوند می‌توانید بکاریدشان، اول آخری را.</translation>
    </message>
    <message>
        <source>Each player may make one offer. All that is traded is then planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>هر بازیکن می‌تواند یک پیشنهاد بدهد. بعد هر چه معامله شده کاشته می‌شود.</translation>
    </message>
    <message>
        <source>Each player may make one offer. The first deal ends the step, and is planted at once.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>هر بازیکن می‌تواند یک پیشنهاد بدهد. با اولین معامله مرحله تمام می‌شود و لوبیاها فوراً کاشته می‌شوند.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>برداشت</translation>
    </message>
    <message>
        <source>Harvest any fields. An empty hand then draws five cards.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>هر زمینی را خواستید برداشت کنید. بعد اگر دستتان خالی است، پنج کارت می‌کشید.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards left</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>{n} کارت مانده</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deck: {n} cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>دسته: {n} کارت</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discards: {n} cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>سوخته‌ها: {n} کارت</numerusform>
        </translation>
    </message>
    <message>
        <source>Discards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>سوخته‌ها</translation>
    </message>
    <message>
        <source>Top discard: {bean}</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>روی سوخته‌ها: {bean}</translation>
    </message>
    <message>
        <source>Face-up cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>کارت‌های روباز</translation>
    </message>
    <message>
        <source>Beans to plant: {beans}</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>برای کاشت: {beans}</translation>
    </message>
    <message>
        <source>No field takes {bean}. Make room:</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>{bean:full} در هیچ زمینی جا نمی‌شود. جا باز کنید:</translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>برداشت {beans} به {n} سکه</numerusform>
        </translation>
    </message>
    <message>
        <source>Offer in the making</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>پیش‌نویس پیشنهاد</translation>
    </message>
    <message>
        <source>Tap the beans you want:</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>لوبیاهای دلخواهتان را بزنید</translation>
    </message>
    <message>
        <source>Offer to {player}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>پیشنهاد به {player}</translation>
    </message>
    <message>
        <source>Counter-offer to {player}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>پیشنهاد متقابل به {player}</translation>
    </message>
    <message>
        <source>To</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>گیرنده</translation>
    </message>
    <message>
        <source>{side}: {bean}. Tap to take it out.</source>
        <comment>side is “I give” or “I want”</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{side}: {bean}. برای حذف بزنید.</translation>
    </message>
    <message>
        <source>{player} gives</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} می‌دهد</translation>
    </message>
    <message>
        <source>Tap beans below</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>از لوبیاهای پایین بزنید</translation>
    </message>
    <message>
        <source>Drag or tap your cards</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>کارت‌هایتان را بکشید یا بزنید</translation>
    </message>
    <message>
        <source>may have to be harvested</source>
        <comment>a field, read aloud</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>شاید لازم شود برداشت شود</translation>
    </message>
    <message>
        <source>needs {count}</source>
        <comment>beans that a field lacks for its next coin; very short</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{count} تا مانده</translation>
    </message>
    <message>
        <source>Hand cards can be traded too, which clears awkward beans out of the way. Offer your Blue for a Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>کارت‌های دست را هم می‌شود معامله کرد تا لوبیاهای مزاحم از سر راه بروند. لوبیای آبی‌تان را در ازای یک سویا پیشنهاد بدهید.</translation>
    </message>
    <message>
        <source>Four Red beans would pay 3 coins, and a fifth makes it 4. You may harvest at any time by tapping a field, so wait until you need the room.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>چهار لوبیای قرمز ۳ سکه می‌دهد و با پنجمی ۴ سکه می‌شود. هر وقت بخواهید می‌توانید با زدن روی زمین برداشت کنید، پس صبر کنید تا جا لازم شود.</translation>
    </message>
    <message>
        <source>Between others</source>
        <comment>heading: offers</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>بین دیگران</translation>
    </message>
    <message>
        <source>No offers are open</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>فعلاً پیشنهادی نیست</translation>
    </message>
    <message>
        <source>nothing</source>
        <comment>one side of a gift</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>هیچ</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>button: make a counter-offer</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>چانه زدن</translation>
    </message>
    <message>
        <source>No extra harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>بدون برداشت اضافه</translation>
    </message>
    <message>
        <source>Pick beans for each side. Leave one empty for a gift.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>برای هر طرف لوبیا انتخاب کنید. برای هدیه، یک طرف را خالی بگذارید.</translation>
    </message>
    <message>
        <source>Pick at least one card for each side.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>برای هر طرف دست‌کم یک کارت انتخاب کنید.</translation>
    </message>
    <message>
        <source>{player} has {beans} face up. Tap one to bid for it, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>کارت‌های روباز {player}: {beans}. برای پیشنهاد روی یکی بزنید، یا بگذرید.</translation>
    </message>
    <message>
        <source>Nobody takes the offer.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>کسی پیشنهاد را نپذیرفت.</translation>
    </message>
    <message>
        <source>Tap to see the prices.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>برای دیدن قیمت‌ها بزنید.</translation>
    </message>
    <message>
        <source>Yet to be seen</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>هنوز دیده‌نشده</translation>
    </message>
    <message>
        <source>third field {coins:+}</source>
        <comment>coins spent, in a list of coins earned</comment>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>زمین سوم {coins:+}</translation>
    </message>
    <message>
        <source>Give it face up</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>دادن روباز</translation>
    </message>
    <message>
        <source>Give it face down</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>دادن روبسته</translation>
    </message>
    <message>
        <source>{player} wants</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} می‌خواهد</translation>
    </message>
    <message>
        <source>Give {bean}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>دادن {bean}</translation>
    </message>
    <message>
        <source>Ask for {bean}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>درخواست {bean}</translation>
    </message>
    <message>
        <source>Back to the offers</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>بازگشت به پیشنهادها</translation>
    </message>
    <message>
        <source>Empty the offer</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>خالی کردن پیشنهاد</translation>
    </message>
    <message>
        <source>{player} agrees</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>تأیید {player}</translation>
    </message>
    <message>
        <source>Send offer</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>ارسال پیشنهاد</translation>
    </message>
    <message>
        <source>Set aside</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>کنارگذاشته</translation>
    </message>
    <message>
        <source>Front: planted first</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>جلو: اول کاشته می‌شود</translation>
    </message>
    <message>
        <source>{player}, set aside: {beans}</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player}، کنارگذاشته: {beans}</translation>
    </message>
    <message numerus="yes">
        <source>{player}: {n} coins</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}: {n} سکه</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}: peek</source>
        <comment>button: look at one&apos;s own hand</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>دیدن دست {player}</translation>
    </message>
    <message>
        <source>Harvest</source>
        <comment>button</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>برداشت</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>a field pays all it can</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>پر</translation>
    </message>
    <message numerus="yes">
        <source>{n} more pay {coins}</source>
        <comment>beans</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{n}&#xa0;تای دیگر: {coins}&#xa0;سکه</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}, field {number}: empty</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player}، زمینِ {number}: خالی</translation>
    </message>
    <message numerus="yes">
        <source>{player}, field {number}: {beans}, worth {n} coins. {outlook}</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}، زمینِ {number}: {beans}، به ارزش {n} سکه. {outlook}</numerusform>
        </translation>
    </message>
    <message>
        <source>It can&apos;t pay more.</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>بیش از این سکه نمی‌دهد.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more beans make it {coins}.</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>با {n} لوبیای دیگر {coins} سکه می‌شود.</numerusform>
        </translation>
    </message>
    <message>
        <source>On a bot&apos;s turn, wait for me</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>در نوبت ربات منتظرم بمان</translation>
    </message>
    <message>
        <source>Other offers are passed over. Play always waits once you have asked to trade.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>بقیهٔ پیشنهادها نادیده گرفته می‌شوند. اگر درخواست معامله داده باشید، بازی همیشه منتظر می‌ماند.</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>همیشه</translation>
    </message>
    <message>
        <source>For a useful offer, or a face-up bean that I grow</source>
        <extracomment>stored in old records</extracomment>
        <translation>برای پیشنهاد مفید یا لوبیای روبازی که می‌کارم</translation>
    </message>
    <message>
        <source>Only for a useful offer</source>
        <extracomment>stored in old records</extracomment>
        <translation>فقط برای پیشنهاد مفید</translation>
    </message>
    <message>
        <source>Plant for me</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>کاشت خودکار</translation>
    </message>
    <message>
        <source>Only a bean that must be planted and has one sensible place. Nothing is ever harvested for you.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>فقط لوبیایی که باید کاشته شود و یک جای معقول دارد. برداشت هرگز خودکار نیست.</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>هرگز</translation>
    </message>
    <message>
        <source>Beans kept or received in trading</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>لوبیاهای مرحلهٔ معامله</translation>
    </message>
    <message>
        <source>Those, and the front card</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>آن‌ها و کارت جلویی</translation>
    </message>
    <message>
        <source>No offer was of use.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>هیچ پیشنهادی به کار نمی‌آمد.</translation>
    </message>
    <message>
        <source>No further bean fits.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>لوبیای دیگری جا نمی‌شود.</translation>
    </message>
    <message>
        <source>It had one sensible place.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>فقط یک جای معقول داشت.</translation>
    </message>
    <message>
        <source>You may plant the next card too. It is another Red, so add it to the same field.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>کارت بعدی را هم می‌توانید بکارید. این هم قرمز است، پس به همان زمین اضافه‌اش کنید.</translation>
    </message>
    <message>
        <source>The foot of a card shows its prices: 2 Red beans pay 1 coin, 3 pay 2, and so on. Under each field you see what it pays now.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>قیمت‌ها پایین کارت آمده: دو لوبیای قرمز ۱ سکه، سه لوبیا ۲ سکه، و همین‌طور تا آخر. زیر هر زمین ارزش فعلی‌اش را می‌بینید.</translation>
    </message>
    <message>
        <source>Two cards have been turned up. They are yours, and you must plant them unless you trade them away.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>دو کارت رو شد. مال شما هستند و اگر معامله‌شان نکنید باید بکاریدشان.</translation>
    </message>
    <message>
        <source>A neighbour offers a Red for your Blue. That grows your field, so accept.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>همسایه‌تان در ازای آبیِ شما یک قرمز می‌دهد. محصول زمینتان بیشتر می‌شود، پس بپذیرید.</translation>
    </message>
    <message>
        <source>A deal! Now end trading. You keep the Soy that is still face up.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>معامله جوش خورد! حالا «پایان معامله» را بزنید. سویایی که هنوز روباز است برای خودتان می‌ماند.</translation>
    </message>
    <message>
        <source>Everything set aside must now be planted. Add the Red to its field.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>حالا هر چه کنار گذاشته شده باید کاشته شود. قرمز را به زمینش اضافه کنید.</translation>
    </message>
    <message>
        <source>Add the other Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>سویای دیگر را هم اضافه کنید.</translation>
    </message>
    <message>
        <source>Your turn ends with drawing three cards, to the back of your hand.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>نوبتتان با کشیدن سه کارت تمام می‌شود که به ته دستتان می‌روند.</translation>
    </message>
    <message>
        <source>On another player&apos;s turn you can trade with that player. Here is a fourth Red: take it.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>در نوبت هر بازیکن دیگر می‌توانید با خود او معامله کنید. این هم قرمز چهارم: بگیریدش.</translation>
    </message>
    <message>
        <source>Plant your new bean.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>لوبیای تازه‌تان را بکارید.</translation>
    </message>
    <message>
        <source>When a bean fits no field, you must harvest one, even for nothing. Trade ahead to avoid that!</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>اگر لوبیایی در هیچ زمینی جا نشود، باید یکی را برداشت کنید، حتی اگر سکه‌ای ندهد. از قبل معامله کنید تا کار به آنجا نکشد!</translation>
    </message>
    <message>
        <source>This match ends when the deck runs out, and all fields are then harvested. Play on!</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>این بازی با تمام شدن دسته پایان می‌یابد و بعد همهٔ زمین‌ها برداشت می‌شوند. ادامه بدهید!</translation>
    </message>
    <message>
        <source>Everyone</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>همه</translation>
    </message>
    <message>
        <source>Nothing to plant</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>چیزی برای کاشت نیست</translation>
    </message>
    <message numerus="yes">
        <source>Must harvest {beans}: {n} coins</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>
            <numerusform>برداشت {beans}: {n} سکه</numerusform>
        </translation>
    </message>
    <message>
        <source>May force a harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>شاید برداشت لازم شود</translation>
    </message>
    <message>
        <source>Grows a field</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>به زمینتان می‌خورد</translation>
    </message>
    <message>
        <source>No harvest needed</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>برداشت لازم نیست</translation>
    </message>
    <message>
        <source>{by} → {to}: offers {give} as a gift.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} به {to}: {give} را هدیه می‌دهد.</translation>
    </message>
    <message>
        <source>{by} → {to}: asks for {want} as a gift.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} به {to}: {want} را هدیه می‌خواهد.</translation>
    </message>
    <message>
        <source>{by} → {to}: offers {give} for {want}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} به {to}: {give} می‌دهد و {want} می‌خواهد.</translation>
    </message>
    <message>
        <source>No deal</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>معامله نشد</translation>
    </message>
    <message>
        <source>Awaits an answer</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>منتظر پاسخ</translation>
    </message>
    <message>
        <source>You don&apos;t hold that</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>آن را ندارید</translation>
    </message>
    <message>
        <source>No offers yet</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>هنوز پیشنهادی نیست</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>صفحهٔ {number} از {count}</translation>
    </message>
    <message>
        <source>Make an offer</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>پیشنهاد دادن</translation>
    </message>
    <message>
        <source>{player} counters</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>جواب {player}</translation>
    </message>
    <message>
        <source>gives</source>
        <comment>before pictures of beans; five letters fit</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>می‌دهد</translation>
    </message>
    <message>
        <source>wants</source>
        <comment>before pictures of beans; five letters fit</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>می‌گیرد</translation>
    </message>
    <message>
        <source>Counter the offer from {player}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>پیشنهاد متقابل به {player}</translation>
    </message>
    <message>
        <source>Accept: {offer}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>پذیرش: {offer}</translation>
    </message>
    <message>
        <source>Change it</source>
        <comment>button: an offer that was declined</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>تغییر</translation>
    </message>
    <message>
        <source>That field belongs to another player.</source>
        <extracomment>games/bohnanza/table/planting.py</extracomment>
        <translation>آن زمین مال بازیکن دیگری است.</translation>
    </message>
    <message numerus="yes">
        <source>Buy a third field for {n} coins?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>زمین سوم را به {n} سکه می‌خرید؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>خرید</translation>
    </message>
    <message>
        <source>Keep trading open</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>معامله باز بماند</translation>
    </message>
    <message>
        <source>Declines: {player} would gain more by it.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>رد می‌کند: {player} از آن سود بیشتری می‌برد.</translation>
    </message>
    <message>
        <source>Trading will wait</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>معامله باز می‌ماند</translation>
    </message>
    <message numerus="yes">
        <source>Buy: {n} coins</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>خرید: {n} سکه</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn begins by planting the front card. Drag it to the lit field, or tap one and then the other.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>نوبت با کاشتن کارت جلویی شروع می‌شود. آن را به زمین روشن بکشید، یا اول روی کارت و بعد روی زمین بزنید.</translation>
    </message>
    <message>
        <source>A field holds one kind only. Start the second field with a Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>هر زمین فقط یک نوع لوبیا می‌گیرد. زمین دوم را با سویا شروع کنید.</translation>
    </message>
    <message numerus="yes">
        <source>Must harvest {n} fields</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>
            <numerusform>برداشت {n} زمین</numerusform>
        </translation>
    </message>
    <message>
        <source>Must harvest a full field</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>برداشت زمین پر</translation>
    </message>
    <message>
        <source>Spares a harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>جلوی برداشت را می‌گیرد</translation>
    </message>
    <message>
        <source>{player}: {text}</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player}: {text}</translation>
    </message>
    <message>
        <source>{player} is playing. Trading will wait for you.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>نوبت {player} است. معامله برای شما باز می‌ماند.</translation>
    </message>
    <message>
        <source>{player} is playing.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>نوبت {player} است.</translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>{beans:full} را به {n} سکه برداشت می‌کنید؟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins, and plant {bean}?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>{beans:full} را به {n} سکه برداشت می‌کنید تا {bean:full} بکارید؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Plant {bean}</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>کاشت {bean}</translation>
    </message>
    <message>
        <source>Turn up cards</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>رو کردن کارت‌ها</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>کشیدن کارت</translation>
    </message>
    <message>
        <source>Go on to trading</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>رفتن به معامله</translation>
    </message>
    <message>
        <source>Choose a field to harvest.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>زمینی را برای برداشت انتخاب کنید.</translation>
    </message>
    <message>
        <source>Choose a field for {bean}.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>برای {bean:full} زمینی انتخاب کنید.</translation>
    </message>
    <message>
        <source>Plant your front card.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>کارت جلویی‌تان را بکارید.</translation>
    </message>
    <message>
        <source>You may discard one card.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>می‌توانید یک کارت بسوزانید.</translation>
    </message>
    <message>
        <source>You may plant the next card, then discard one.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>می‌توانید کارت بعدی را بکارید و بعد یکی بسوزانید.</translation>
    </message>
    <message>
        <source>You may plant the next card too.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>کارت بعدی را هم می‌توانید بکارید.</translation>
    </message>
    <message>
        <source>Plant these beans, in any order.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>این لوبیاها را به هر ترتیبی بکارید.</translation>
    </message>
    <message>
        <source>Tap a field to harvest it, or end the turn.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>برای برداشت روی زمین بزنید، یا نوبت را تمام کنید.</translation>
    </message>
    <message>
        <source>You may plant the card drawn last.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>می‌توانید آخرین کارتِ کشیده‌شده را بکارید.</translation>
    </message>
    <message>
        <source>Plant any beans you like, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>هر لوبیایی را خواستید بکارید، یا ادامه دهید.</translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>پذیرش</translation>
    </message>
    <message>
        <source>The raised cards would go. Tap another to give it instead.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>کارت‌های بالاآمده داده می‌شوند. برای عوض کردن، روی کارت دیگری بزنید.</translation>
    </message>
    <message>
        <source>Decline all</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>رد همه</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>نه، ممنون</translation>
    </message>
    <message>
        <source>Done trading</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>معامله بس است</translation>
    </message>
    <message>
        <source>Enter the deal. Both sides then agree.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>معامله را وارد کنید. بعد هر دو طرف تأیید می‌کنند.</translation>
    </message>
    <message>
        <source>Tap the offer to pick which of your cards to give.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>روی پیشنهاد بزنید تا انتخاب کنید کدام کارتتان را بدهید.</translation>
    </message>
    <message>
        <source>Trade, or end trading and plant {beans}.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>معامله کنید، یا معامله را تمام کنید و {beans:full} بکارید.</translation>
    </message>
    <message>
        <source>Accept the offer, or decline it.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>پیشنهاد را بپذیرید یا رد کنید.</translation>
    </message>
    <message>
        <source>Accept an offer, or make your own.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>پیشنهادی را بپذیرید یا خودتان پیشنهاد بدهید.</translation>
    </message>
    <message>
        <source>Make an offer, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>پیشنهاد بدهید یا بگذرید.</translation>
    </message>
    <message>
        <source>A tie goes to the player latest in turn order.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>در تساوی، آخرین نفر در ترتیب نوبت برنده است.</translation>
    </message>
    <message>
        <source>A tie goes to the player with the most cards in hand.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>در تساوی، کسی برنده است که کارت بیشتری در دست دارد.</translation>
    </message>
    <message>
        <source>Players who tie share the win.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>در تساوی، بازیکنان با هم برنده می‌شوند.</translation>
    </message>
    <message>
        <source>Turn: {player}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>نوبت {player}</translation>
    </message>
    <message numerus="yes">
        <source>{player} draws {n} cards.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{player} از دسته {n} کارت کشید.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} plants {bean}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} در زمینش {bean:full} کاشت.</translation>
    </message>
    <message numerus="yes">
        <source>{player} harvests {beans} for {n} coins.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{player} از زمینش {beans:full} برداشت کرد و {n} سکه گرفت.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} buys a third field.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} زمین سوم را خرید.</translation>
    </message>
    <message>
        <source>{player} discards {bean}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} کارتِ {bean:full} را سوزاند.</translation>
    </message>
    <message>
        <source>From the discards: {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>از سوخته‌ها: {beans}.</translation>
    </message>
    <message>
        <source>{player} turns up {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} از دسته {beans:full} را رو کرد.</translation>
    </message>
    <message>
        <source>{player} declines.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} نپذیرفت.</translation>
    </message>
    <message>
        <source>{player} takes an offer back.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} پیشنهادی را پس گرفت.</translation>
    </message>
    <message>
        <source>{player} asks to trade.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} درخواست معامله داد.</translation>
    </message>
    <message>
        <source>{player} keeps {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} برای خودش {beans:full} را نگه داشت.</translation>
    </message>
    <message>
        <source>Deal: {by} gives {give}, {taker} gives {want}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>معامله شد: {give:full} از {by}، در ازای {want:full} از {taker}.</translation>
    </message>
    <message>
        <source>Gift, {by} → {to}: {beans}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{beans:full} از {by} به {to} هدیه شد.</translation>
    </message>
    <message>
        <source>Winner: {player}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>برنده: {player}</translation>
    </message>
    <message>
        <source>Winners: {players}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>برندگان: {players}</translation>
    </message>
    <message>
        <source>{cards} beans pay {coins} coins</source>
        <comment>two lists of numbers</comment>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{cards} لوبیا: {coins} سکه</translation>
    </message>
    <message numerus="yes">
        <source>{n} coins</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{n} سکه</numerusform>
        </translation>
    </message>
    <message>
        <source>Coins by bean: {beans}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>سکه‌ها به تفکیک لوبیا: {beans}</translation>
    </message>
    <message>
        <source>Trades made</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>تعداد معامله‌ها</translation>
    </message>
    <message>
        <source>There is no need to ask now.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>الان نیازی به درخواست نیست.</translation>
    </message>
    <message>
        <source>Nobody is waiting for your answer.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>کسی منتظر پاسخ شما نیست.</translation>
    </message>
    <message>
        <source>Trading isn&apos;t open now.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>الان وقت معامله نیست.</translation>
    </message>
    <message>
        <source>You can have three offers standing. Take one back first.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>حداکثر سه پیشنهاد باز می‌توانید داشته باشید. اول یکی را پس بگیرید.</translation>
    </message>
    <message>
        <source>That offer isn&apos;t open to you.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>آن پیشنهاد برای شما نیست.</translation>
    </message>
    <message>
        <source>Those cards aren&apos;t yours to trade.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>اختیار معاملهٔ آن کارت‌ها با شما نیست.</translation>
    </message>
    <message>
        <source>Choose another player to trade with.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>بازیکن دیگری را برای معامله انتخاب کنید.</translation>
    </message>
    <message>
        <source>An offer needs at least one card.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>پیشنهاد دست‌کم یک کارت می‌خواهد.</translation>
    </message>
    <message>
        <source>Only flips, and keeps the hand for later.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>فقط رو می‌کند و دستش را برای بعد نگه می‌دارد.</translation>
    </message>
    <message>
        <source>Plays this round.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>این دور را بازی می‌کند.</translation>
    </message>
    <message>
        <source>Sits this round out.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>این دور کنار می‌نشیند.</translation>
    </message>
    <message>
        <source>Shows a whole month for a sure win.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>هر چهار کارت یک ماه را نشان می‌دهد تا بردش قطعی شود.</translation>
    </message>
    <message>
        <source>Lets the round begin.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>می‌گذارد دور شروع شود.</translation>
    </message>
    <message>
        <source>Counts the cup as an animal.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>جام را حیوان حساب می‌کند.</translation>
    </message>
    <message>
        <source>Counts the cup as two junk.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>جام را دو پوچ حساب می‌کند.</translation>
    </message>
    <message>
        <source>Shakes {flower}: it costs no turn, and doubles a win.</source>
        <extracomment>stored in old records</extracomment>
        <translation>{flower} را تکان می‌دهد: نوبتی نمی‌گیرد و برد را دوبرابر می‌کند.</translation>
    </message>
    <message>
        <source>Bombs {flower}: that takes all four, steals junk and doubles a win.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>با {flower} بمب می‌زند: هر چهار کارت را برمی‌دارد، پوچ می‌دزدد و برد را دوبرابر می‌کند.</translation>
    </message>
    <message>
        <source>Lays down a joker, which costs no card.</source>
        <extracomment>stored in old records</extracomment>
        <translation>جوکر را می‌گذارد، که کارتی از دستش کم نمی‌کند.</translation>
    </message>
    <message>
        <source>Takes the ppeok of {flower}, which steals junk.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>پئوکِ {flower} را برمی‌دارد و پوچ می‌دزدد.</translation>
    </message>
    <message>
        <source>Plays: this hand won {chance:.0%} of the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>بازی می‌کند: این دست {chance:.0%} شبیه‌سازی‌ها را برد.</translation>
    </message>
    <message>
        <source>Sits out: this hand lost {chance:.0%} of the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>کنار می‌نشیند: این دست {chance:.0%} شبیه‌سازی‌ها را باخت.</translation>
    </message>
    <message>
        <source>Hides a whole month: playing it out did better in the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>چهار کارت هم‌ماهش را پنهان می‌کند: بازی با آن‌ها در شبیه‌سازی‌ها بهتر بود.</translation>
    </message>
    <message>
        <source>Takes {card}: with no bright, a loss could cost double.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>{card} را برمی‌دارد: باختِ بدون نور ممکن است دوبرابر تمام شود.</translation>
    </message>
    <message>
        <source>Go</source>
        <comment>play on in Go-Stop</comment>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>گو</translation>
    </message>
    <message>
        <source>Only flip</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>فقط رو کردن</translation>
    </message>
    <message>
        <source>Play this round</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>بازی می‌کنم</translation>
    </message>
    <message>
        <source>Sit out</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>کنار می‌نشینم</translation>
    </message>
    <message>
        <source>Show and win</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>نمایش و برد</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>ادامهٔ بازی</translation>
    </message>
    <message>
        <source>Count it as an animal</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>حیوان حساب شود</translation>
    </message>
    <message>
        <source>Count it as two junk</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>دو پوچ حساب شود</translation>
    </message>
    <message>
        <source>The seven-point joker needs at least one joker.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>جوکر هفت‌امتیازی دست‌کم یک جوکر می‌خواهد.</translation>
    </message>
    <message>
        <source>In Go-Stop a capture is chosen after the flip.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>در گو-استاپ کارتِ برداشتنی بعد از رو کردن انتخاب می‌شود.</translation>
    </message>
    <message>
        <source>That takes three cards of one month in the hand.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>برای این کار باید سه کارت از یک ماه در دست داشته باشید.</translation>
    </message>
    <message>
        <source>A month can be shaken only once.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>هر ماه را فقط یک بار می‌شود تکان داد.</translation>
    </message>
    <message>
        <source>You can&apos;t shake while the fourth card is on the field.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>تا کارت چهارم روی زمین است نمی‌توانید تکان بدهید.</translation>
    </message>
    <message>
        <source>A bomb needs the fourth card on the field.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>برای بمب، کارت چهارم باید روی زمین باشد.</translation>
    </message>
    <message>
        <source>Only a bomb earns turns without a card.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>نوبتِ بدون کارت فقط با بمب به دست می‌آید.</translation>
    </message>
    <message>
        <source>Shake {flower}</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>تکان {flower}</translation>
    </message>
    <message>
        <source>Bomb {flower}</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>بمب {flower}</translation>
    </message>
    <message>
        <source>Lay down {card}</source>
        <extracomment>stored in old records</extracomment>
        <translation>گذاشتن {card}</translation>
    </message>
    <message>
        <source>Capture cards to make scoring sets. Then stop and collect, or say go and play on for more.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>کارت جمع کنید و ترکیب‌های امتیازدار بسازید. بعد استاپ کنید و امتیاز بگیرید، یا «گو» بگویید و برای امتیاز بیشتر ادامه دهید.</translation>
    </message>
    <message>
        <source>Each further animal, ribbon or junk adds a point. Only the best set of brights counts.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>هر حیوان، روبان یا پوچِ بیشتر یک امتیاز اضافه می‌کند. از نورها فقط بهترین ترکیب حساب می‌شود.</translation>
    </message>
    <message>
        <source>Steals {count}</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>{count} پوچ می‌دزدد</translation>
    </message>
    <message>
        <source>Special moves</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>حرکت‌های ویژه</translation>
    </message>
    <message>
        <source>Captures wait until after the flip. Some steal junk cards from each opponent, the cheapest first.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>کارت‌ها بعد از رو کردن برداشته می‌شوند. بعضی حرکت‌ها از هر حریف پوچ می‌دزدند، اول کم‌ارزش‌ترین را.</translation>
    </message>
    <message>
        <source>A sweep counts only when it takes exactly two cards of different months.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>سور فقط وقتی حساب است که دقیقاً دو کارت از دو ماه مختلف را بردارد.</translation>
    </message>
    <message>
        <source>A joker matches nothing, and goes straight to your captures as two junk. If you flip one, flip again.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>جوکر با هیچ کارتی جور نمی‌شود و به ارزش دو پوچ یک‌راست به کارت‌های جمع‌شده‌تان می‌رود. اگر جوکر رو کردید، دوباره رو کنید.</translation>
    </message>
    <message>
        <source>After laying one down from your hand, draw a card and play as usual.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>بعد از گذاشتن جوکر از دست، یک کارت بکشید و مثل همیشه بازی کنید.</translation>
    </message>
    <message>
        <source>Laying one down from your hand is your play, and you flip twice.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>گذاشتن جوکر از دست حرکت شما حساب می‌شود و دو بار رو می‌کنید.</translation>
    </message>
    <message numerus="yes">
        <source>When your sets reach {n} points, you choose.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>
            <numerusform>وقتی ترکیب‌هایتان به {n} امتیاز برسد، انتخاب با شماست.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop, and you win the round. Say go, and you may choose again once your sets are worth more.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>اگر استاپ کنید، دور را می‌برید. اگر «گو» بگویید، با بالا رفتن امتیاز ترکیب‌هایتان دوباره حق انتخاب دارید.</translation>
    </message>
    <message>
        <source>The winner of a round deals the next.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>برندهٔ هر دور، دور بعد را پخش می‌کند.</translation>
    </message>
    <message>
        <source>Little junk means 1 to {most}.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>پوچِ کم یعنی ۱ تا {most}.</translation>
    </message>
    <message>
        <source>Each loser pays the winner&apos;s score: the sets, plus the bonuses, times each doubling.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>هر بازنده امتیاز برنده را می‌پردازد: جمع ترکیب‌ها و پاداش‌ها، ضرب در همهٔ ضریب‌ها.</translation>
    </message>
    <message>
        <source>The winner scores the sets, plus the bonuses, times each doubling. Nobody pays.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>امتیاز برنده جمع ترکیب‌ها و پاداش‌هاست، ضرب در همهٔ ضریب‌ها. کسی چیزی نمی‌پردازد.</translation>
    </message>
    <message>
        <source>A win by president or three ppeok pays a flat {points}, doubled only by nagari.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>برد با پرزیدنت یا سه پئوک {points} امتیاز ثابت دارد و فقط با ناگاری دوبرابر می‌شود.</translation>
    </message>
    <message>
        <source>A player forced out sells these cards to the two who joined, for {points} points each. Three of a month in that hand double the price.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>بازیکنی که به‌اجبار کنار رفته، این کارت‌ها را دانه‌ای {points} امتیاز به دو نفری که وارد شده‌اند می‌فروشد. سه کارت هم‌ماه در آن دست قیمت را دوبرابر می‌کند.</translation>
    </message>
    <message>
        <source>Four to six players</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>چهار تا شش بازیکن</translation>
    </message>
    <message>
        <source>Only three play a round. The dealer must; the others join or sit out in turn, until two have joined.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>در هر دور فقط سه نفر بازی می‌کنند. پخش‌کننده باید بازی کند؛ بقیه به نوبت وارد می‌شوند یا کنار می‌نشینند تا دو نفر وارد شوند.</translation>
    </message>
    <message>
        <source>Drag your Silver Grass onto the Geese, or click one and then the other.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>نی نقره‌ای‌تان را روی غازها بکشید، یا اول روی این و بعد روی آن بزنید.</translation>
    </message>
    <message>
        <source>Cards score in sets, and you need 7 points to win. These three birds are worth 5, and ten junk 1.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>کارت‌ها در ترکیب امتیاز می‌آورند و برای برد ۷ امتیاز لازم دارید. این سه پرنده ۵ امتیاز دارند و ده پوچ ۱ امتیاز.</translation>
    </message>
    <message>
        <source>A joker is two junk for free, and you draw a new card for it. Put it with your captures.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>جوکر یعنی دو پوچ مجانی، و به‌جایش کارت تازه‌ای می‌کشید. آن را کنار کارت‌های جمع‌شده‌تان بگذارید.</translation>
    </message>
    <message>
        <source>It is still your turn. Go for the Warbler with a Plum.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>هنوز نوبت شماست. با یک آلو سراغ بلبل بروید.</translation>
    </message>
    <message>
        <source>Ppeok! The flip was a plum too, so all three are stuck. Whoever has the fourth takes the stack.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>پئوک! کارت روشده هم آلو بود، پس هر سه روی زمین گیر کردند. هر که چهارمی را داشته باشد کل کپه را برمی‌دارد.</translation>
    </message>
    <message>
        <source>You have the fourth. Take the stack, and watch: it steals junk from your opponent.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>چهارمی دست شماست. کپه را بردارید و ببینید: از حریفتان پوچ هم می‌دزدید.</translation>
    </message>
    <message>
        <source>You hold three pines and the fourth is on the field. Bomb it: that steals too, and doubles a win.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>سه کاج دارید و چهارمی روی زمین است. بمب بزنید: هم پوچ می‌دزدد و هم برد را دوبرابر می‌کند.</translation>
    </message>
    <message>
        <source>Take the Cuckoo, your third bird.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>فاخته، سومین پرنده‌تان، را بردارید.</translation>
    </message>
    <message>
        <source>Seven points! You may stop, or say go for a bonus. If your opponent then wins, you pay double, but that is far off. Say go.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>هفت امتیاز! می‌توانید استاپ کنید یا برای پاداش «گو» بگویید. اگر بعدش حریف ببرد دوبرابر می‌پردازید، اما او خیلی عقب است. «گو» بگویید.</translation>
    </message>
    <message>
        <source>To stop after a go, you need more points. The Cherry Ribbon completes your poetry ribbons.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>برای استاپ بعد از «گو» امتیاز بیشتری لازم دارید. روبان گیلاس، روبان‌های شعرتان را کامل می‌کند.</translation>
    </message>
    <message>
        <source>Points to stop</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>امتیاز لازم برای استاپ</translation>
    </message>
    <message>
        <source>With two players. With more it is always 3.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>در بازی دونفره. با نفرات بیشتر همیشه ۳ است.</translation>
    </message>
    <message>
        <source>Payment</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>پرداخت</translation>
    </message>
    <message>
        <source>Each loser pays a share, or the winner just adds the largest share.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>هر بازنده سهمی می‌پردازد، یا فقط بزرگ‌ترین سهم به برنده اضافه می‌شود.</translation>
    </message>
    <message>
        <source>Each loser pays</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>هر بازنده می‌پردازد</translation>
    </message>
    <message>
        <source>Only the winner scores</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>فقط برنده امتیاز می‌گیرد</translation>
    </message>
    <message>
        <source>It counts as one animal or as two junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>یک حیوان یا دو پوچ حساب می‌شود.</translation>
    </message>
    <message>
        <source>Whichever is better</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>هر کدام بهتر باشد</translation>
    </message>
    <message>
        <source>Two junk</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>دو پوچ</translation>
    </message>
    <message>
        <source>Its owner chooses</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>به انتخاب صاحبش</translation>
    </message>
    <message>
        <source>Shake at any time</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>تکان در هر زمان</translation>
    </message>
    <message>
        <source>Three of a month may be shaken even with the fourth on the field.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>سه کارت هم‌ماه را حتی وقتی چهارمی روی زمین است می‌شود تکان داد.</translation>
    </message>
    <message>
        <source>President</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>پرزیدنت</translation>
    </message>
    <message>
        <source>When a hand is dealt a whole month.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>وقتی هر چهار کارت یک ماه به یک دست برسد.</translation>
    </message>
    <message>
        <source>Wins at once</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>برد فوری</translation>
    </message>
    <message>
        <source>Extra cards, each worth two junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>کارت‌های اضافه، هر یک به ارزش دو پوچ.</translation>
    </message>
    <message>
        <source>Triple joker</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>جوکر سه‌تایی</translation>
    </message>
    <message>
        <source>One joker is worth three junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>یکی از جوکرها سه پوچ می‌ارزد.</translation>
    </message>
    <message>
        <source>Jokers steal</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>دزدی با جوکر</translation>
    </message>
    <message>
        <source>Laying one down takes a junk card from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>با گذاشتن جوکر، از هر حریف یک پوچ می‌گیرید.</translation>
    </message>
    <message>
        <source>Joker in the hand</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>جوکرِ در دست</translation>
    </message>
    <message>
        <source>What follows laying one down.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>بعد از گذاشتن آن چه می‌شود.</translation>
    </message>
    <message>
        <source>Draw a card and play</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>کشیدن کارت و بازی</translation>
    </message>
    <message>
        <source>Flip twice</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>دو بار رو کردن</translation>
    </message>
    <message>
        <source>Jokers stick to a ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>گیر کردن جوکر در پئوک</translation>
    </message>
    <message>
        <source>A joker flipped just before a ppeok stays on the stack.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>جوکری که درست پیش از پئوک رو شود روی کپه می‌ماند.</translation>
    </message>
    <message>
        <source>Seven-point joker</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>جوکر هفت‌امتیازی</translation>
    </message>
    <message>
        <source>One joker is no junk, but collects 7 points from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>یکی از جوکرها پوچ نیست، اما از هر حریف ۷ امتیاز می‌گیرد.</translation>
    </message>
    <message>
        <source>Bonus for stopping</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>پاداش استاپ</translation>
    </message>
    <message>
        <source>Added before any doubling.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>پیش از ضریب‌ها اضافه می‌شود.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>جریمه‌ها</translation>
    </message>
    <message>
        <source>A loser pays more for having no bright, for little junk, or for calling go.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>بازنده برای نداشتن نور، پوچِ کم یا گفتن «گو» بیشتر می‌پردازد.</translation>
    </message>
    <message>
        <source>Empty pile</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>دست‌خالی</translation>
    </message>
    <message>
        <source>A loser who captured nothing pays nothing.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>بازنده‌ای که هیچ کارتی جمع نکرده چیزی نمی‌پردازد.</translation>
    </message>
    <message>
        <source>Taking your own ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>برداشتن پئوک خود</translation>
    </message>
    <message>
        <source>Junk cards stolen from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>تعداد پوچی که از هر حریف دزدیده می‌شود.</translation>
    </message>
    <message>
        <source>2 with two players, otherwise 1</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>دونفره ۲، وگرنه ۱</translation>
    </message>
    <message>
        <source>Taking a dealt stack</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>برداشتن کپهٔ آغازین</translation>
    </message>
    <message>
        <source>Sweep</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>سور</translation>
    </message>
    <message>
        <source>Which clearing of the field steals junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>کدام خالی کردنِ زمین پوچ می‌دزدد.</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>sweep</comment>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>هر سوری</translation>
    </message>
    <message>
        <source>Only of two different cards</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>فقط با دو کارت متفاوت</translation>
    </message>
    <message>
        <source>Quiet last turn</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>نوبت آخرِ بی‌دزدی</translation>
    </message>
    <message>
        <source>Jjok, ttadak and sweep steal nothing on the round&apos;s very last turn.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>چوک، تاداک و سور در آخرین نوبتِ دور چیزی نمی‌دزدند.</translation>
    </message>
    <message>
        <source>Opening bonus</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>پاداش شروع</translation>
    </message>
    <message>
        <source>A ppeok or ttadak on a player&apos;s first turn is paid at once.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>پئوک یا تاداک در نوبت اول هر بازیکن فوراً امتیاز می‌گیرد.</translation>
    </message>
    <message>
        <source>Three ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>سه پئوک</translation>
    </message>
    <message>
        <source>A player&apos;s third ppeok wins the round.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>بازیکن با سومین پئوکش دور را می‌برد.</translation>
    </message>
    <message>
        <source>Selling brights</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>فروش نور</translation>
    </message>
    <message>
        <source>With four or more players, those forced out are paid for their best cards.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>با چهار بازیکن یا بیشتر، آن‌ها که به‌اجبار کنار می‌روند برای بهترین کارت‌هایشان امتیاز می‌گیرند.</translation>
    </message>
    <message>
        <source>Standard, with penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>استاندارد، با جریمه</translation>
    </message>
    <message>
        <source>The losers pay the winner, and penalties double what they owe.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>بازنده‌ها به برنده می‌پردازند و جریمه‌ها بدهی‌شان را دوبرابر می‌کند.</translation>
    </message>
    <message>
        <source>Friendly, no penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>دوستانه، بی‌جریمه</translation>
    </message>
    <message>
        <source>Only the winner scores. There are no penalties or side payments.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>فقط برنده امتیاز می‌گیرد. از جریمه و پرداخت جانبی خبری نیست.</translation>
    </message>
    <message>
        <source>Plays</source>
        <comment>takes part in the round</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>در بازی</translation>
    </message>
    <message>
        <source>Must play</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>باید بازی کند</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>کنار نشسته</translation>
    </message>
    <message>
        <source>Forced out</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>خروج اجباری</translation>
    </message>
    <message>
        <source>Sets</source>
        <comment>scoring combinations</comment>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>ترکیب‌ها</translation>
    </message>
    <message numerus="yes">
        <source>Counts as {n} junk</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>
            <numerusform>{n} پوچ حساب می‌شود</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Steals {n} junk cards from each opponent.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>از هر حریف {n} پوچ می‌دزدد.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} steals from {victim}:</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} از {victim} دزدید:</translation>
    </message>
    <message>
        <source>{players} play this round.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{players} این دور را بازی می‌کنند.</translation>
    </message>
    <message>
        <source>{player} gets the field&apos;s joker. {card} replaces it.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>جوکرِ زمین به {player} رسید. {card} جایش را گرفت.</translation>
    </message>
    <message>
        <source>{player} draws a card.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} از دسته کارت کشید.</translation>
    </message>
    <message>
        <source>{player} plays no card, and only flips.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} کارتی بازی نکرد و فقط رو کرد.</translation>
    </message>
    <message>
        <source>{player} counts the Sake Cup as two junk.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} جام ساکه را دو پوچ حساب کرد.</translation>
    </message>
    <message>
        <source>{player} counts the Sake Cup as an animal.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} جام ساکه را حیوان حساب کرد.</translation>
    </message>
    <message>
        <source>A third or later go adds 1 and doubles.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>از «گو»ی سوم به بعد، هر کدام ۱ امتیاز اضافه و حاصل را دوبرابر می‌کند.</translation>
    </message>
    <message numerus="yes">
        <source>You can stop again only with {n} points.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>
            <numerusform>برای استاپ بعدی باید به {n} امتیاز برسید.</numerusform>
        </translation>
    </message>
    <message>
        <source>If an opponent stops first, you pay for two (go-bak).</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>اگر حریفی زودتر استاپ کند، به‌جای دو نفر می‌پردازید (گوباک).</translation>
    </message>
    <message>
        <source>If an opponent stops first, you score nothing.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>اگر حریفی زودتر استاپ کند، امتیازی نمی‌گیرید.</translation>
    </message>
    <message>
        <source>Stop and score, or play on for more.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>استاپ کنید و امتیاز بگیرید، یا به امید امتیاز بیشتر ادامه دهید.</translation>
    </message>
    <message>
        <source>Go or stop?</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>گو یا استاپ؟</translation>
    </message>
    <message>
        <source>Only three play a round. Is your hand worth it?</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>هر دور فقط سه نفر بازی می‌کنند. دستتان می‌ارزد؟</translation>
    </message>
    <message>
        <source>You hold a whole month: show it to win at once, or play on.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>هر چهار کارت یک ماه را دارید: نشان دهید و فوراً ببرید، یا ادامه دهید.</translation>
    </message>
    <message>
        <source>You hold no whole month, so you play on.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>چهار کارت هم‌ماه ندارید، پس ادامه می‌دهید.</translation>
    </message>
    <message>
        <source>The choice holds for the whole round.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>این انتخاب تا پایان دور می‌ماند.</translation>
    </message>
    <message>
        <source>Paid during the round</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>پرداخت‌های حین دور</translation>
    </message>
    <message>
        <source>{player} scores</source>
        <extracomment>ui/table/count.py</extracomment>
        <translation>امتیاز {player}</translation>
    </message>
    <message>
        <source>{payer} pays {player}</source>
        <extracomment>ui/table/count.py</extracomment>
        <translation>پرداخت {payer} به {player}</translation>
    </message>
    <message>
        <source>Any five.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>پنج کارت، هر چه باشد.</translation>
    </message>
    <message>
        <source>Five brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>پنج نور</translation>
    </message>
    <message>
        <source>Four brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>چهار نور</translation>
    </message>
    <message>
        <source>Three brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>سه نور</translation>
    </message>
    <message>
        <source>One point less with the Rain Man.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>با مرد باران یک امتیاز کمتر.</translation>
    </message>
    <message>
        <source>Rainy three</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>سه نور بارانی</translation>
    </message>
    <message>
        <source>Three birds</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>سه پرنده</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>روبان‌های شعر</translation>
    </message>
    <message>
        <source>Blue ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>روبان‌های آبی</translation>
    </message>
    <message>
        <source>Plain ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>روبان‌های ساده</translation>
    </message>
    <message>
        <source>Ten, counted by value.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>ده پوچ، بر حسب ارزش.</translation>
    </message>
    <message>
        <source>Ppeok</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>پئوک</translation>
    </message>
    <message>
        <source>The flip matches the pair just made: all three stay as a stack.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>کارت روشده هم‌ماهِ جفتِ تازه است: هر سه کپه می‌شوند.</translation>
    </message>
    <message>
        <source>Jjok</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>چوک</translation>
    </message>
    <message>
        <source>The flip captures the card just played.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>کارت روشده، کارتِ تازه‌بازی‌شده را برمی‌دارد.</translation>
    </message>
    <message>
        <source>Ttadak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>تاداک</translation>
    </message>
    <message>
        <source>The play and the flip take all four of a month.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>کارت دست و کارت روشده هر چهار کارت یک ماه را جمع می‌کنند.</translation>
    </message>
    <message>
        <source>The field is cleared.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>زمین خالی می‌شود.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>بمب</translation>
    </message>
    <message>
        <source>Three of a month take the fourth: a win doubles, and two later turns are flips only.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>سه کارت هم‌ماه چهارمی را برمی‌دارند: برد دوبرابر می‌شود و بعداً دو نوبت فقط رو می‌کنید.</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>تکان</translation>
    </message>
    <message>
        <source>Three of a month are shown: a win doubles.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>سه کارت هم‌ماه نشان داده می‌شود: برد دوبرابر می‌شود.</translation>
    </message>
    <message>
        <source>Ppeok taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>برداشتن پئوک</translation>
    </message>
    <message>
        <source>The fourth card takes the whole stack.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>کارت چهارم کل کپه را برمی‌دارد.</translation>
    </message>
    <message>
        <source>Own ppeok taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>برداشتن پئوک خود</translation>
    </message>
    <message>
        <source>Stack taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>برداشتن کپه</translation>
    </message>
    <message>
        <source>A hand dealt a whole month wins the round.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>دستی که هر چهار کارت یک ماه به آن برسد دور را می‌برد.</translation>
    </message>
    <message>
        <source>Nagari</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>ناگاری</translation>
    </message>
    <message>
        <source>Nobody wins, and the next round counts double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>کسی نمی‌برد و دور بعد دوبرابر حساب می‌شود.</translation>
    </message>
    <message>
        <source>A player forced out is paid for good cards.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>بازیکنی که به‌اجبار کنار رفته برای کارت‌های خوبش امتیاز می‌گیرد.</translation>
    </message>
    <message>
        <source>Paid at once, however the round ends.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>فوراً پرداخت می‌شود، نتیجهٔ دور هر چه باشد.</translation>
    </message>
    <message>
        <source>A point for each go</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>یک امتیاز برای هر «گو»</translation>
    </message>
    <message>
        <source>Three goes or more</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>سه «گو» یا بیشتر</translation>
    </message>
    <message>
        <source>Seven animals</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>هفت حیوان</translation>
    </message>
    <message>
        <source>Gwang-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>گوانگ‌باک</translation>
    </message>
    <message>
        <source>No bright against a win with brights: pays double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>نداشتن نور در برابر بردِ با نور: پرداخت دوبرابر.</translation>
    </message>
    <message>
        <source>Pi-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>پی‌باک</translation>
    </message>
    <message>
        <source>Little junk against a win with junk: pays double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>پوچِ کم در برابر بردِ با پوچ: پرداخت دوبرابر.</translation>
    </message>
    <message>
        <source>Go-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>گوباک</translation>
    </message>
    <message>
        <source>Called go and lost: pays for two.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>«گو» گفته و باخته: به‌جای دو نفر می‌پردازد.</translation>
    </message>
    <message>
        <source>Spared</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>معاف</translation>
    </message>
    <message>
        <source>The player who called go pays this share.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>این سهم را کسی می‌پردازد که «گو» گفته است.</translation>
    </message>
    <message>
        <source>Plays on for more, and risks it all.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>برای امتیاز بیشتر ادامه می‌دهد و همه‌چیز را به خطر می‌اندازد.</translation>
    </message>
    <message>
        <source>Goes by the clues alone.</source>
        <extracomment>games/hanabi/bots/greedy.py</extracomment>
        <translation>فقط بر پایهٔ سرنخ‌ها بازی می‌کند.</translation>
    </message>
    <message>
        <source>Gives a clue: with all 8 tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>سرنخ می‌دهد: وقتی هر ۸ ژتون هست، کسی نمی‌تواند کارت بسوزاند.</translation>
    </message>
    <message>
        <source>Marks a 5: there is only one of each.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>یک ۵ را نشان می‌کند: از هر کدام فقط یکی هست.</translation>
    </message>
    <message>
        <source>Spends a token to tell {player} more about their cards.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>ژتونی خرج می‌کند تا {player} از کارت‌هایش بیشتر بداند.</translation>
    </message>
    <message>
        <source>Discards a card that is no longer needed, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>کارتی را که دیگر لازم نیست می‌سوزاند تا ژتون سرنخ بگیرد.</translation>
    </message>
    <message>
        <source>Discards the card that seems least needed, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>کارتی را که کمتر لازم به نظر می‌رسد می‌سوزاند تا ژتون سرنخ بگیرد.</translation>
    </message>
    <message>
        <source>Plays a card that the clues prove playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>کارتی را بازی می‌کند که طبق سرنخ‌ها حتماً می‌نشیند.</translation>
    </message>
    <message>
        <source>Plays a clued card, expecting it to fit.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>کارتی سرنخ‌دار را به امید نشستن بازی می‌کند.</translation>
    </message>
    <message>
        <source>Discards the oldest unclued card, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>قدیمی‌ترین کارت بی‌سرنخ را می‌سوزاند تا ژتون سرنخ بگیرد.</translation>
    </message>
    <message>
        <source>Plays an unclued card, going by the game so far.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>با توجه به روند بازی، کارتی بی‌سرنخ را بازی می‌کند.</translation>
    </message>
    <message>
        <source>{reason} In trial runs of the last turns, this scored {gain} more than the obvious move.</source>
        <comment>reason is a whole sentence; gain is a decimal number of points</comment>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{reason} در شبیه‌سازی نوبت‌های آخر، این حرکت {gain} امتیاز بیش از حرکت بدیهی آورد.</translation>
    </message>
    <message>
        <source>Plays this card as {card}: a clue to another player makes sense only if that is what it is.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>این کارت را به‌عنوان {card} بازی می‌کند: سرنخی که به بازیکن دیگری داده شد فقط در این صورت معنا دارد.</translation>
    </message>
    <message>
        <source>Plays a card that must fit, given its clues and the cards in sight.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>کارتی را بازی می‌کند که با توجه به سرنخ‌ها و کارت‌های پیدا حتماً می‌نشیند.</translation>
    </message>
    <message>
        <source>Plays a card that should fit: by the conventions, the clues mean that it is playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>کارتی را بازی می‌کند که باید بنشیند: طبق قراردادها، سرنخ‌ها نشان می‌دهند که قابل بازی است.</translation>
    </message>
    <message>
        <source>Takes a chance on a card that is {chance:.0%} likely to fit.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>روی کارتی خطر می‌کند که به احتمال {chance:.0%} می‌نشیند.</translation>
    </message>
    <message>
        <source>Gives a clue that gets {cards} played.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>سرنخی می‌دهد تا {cards} بازی شود.</translation>
    </message>
    <message>
        <source>Points at {card}, which tells the holder of an earlier clued card to play that first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>به {card} اشاره می‌کند تا صاحب کارتی که قبلاً سرنخ گرفته، اول آن را بازی کند.</translation>
    </message>
    <message>
        <source>Points at {card}, which tells a player in between to play their newest unclued card first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>به {card} اشاره می‌کند تا بازیکنی در این میان، اول جدیدترین کارت بی‌سرنخش را بازی کند.</translation>
    </message>
    <message>
        <source>Saves {card}, which was next to be discarded.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{card} را که در نوبت سوختن بود نجات می‌دهد.</translation>
    </message>
    <message>
        <source>Stops {player} from playing a card that would fail.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>نمی‌گذارد {player} کارتی را بازی کند که خطا می‌شد.</translation>
    </message>
    <message>
        <source>Points out {card}, which is playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>به {card} اشاره می‌کند که قابل بازی است.</translation>
    </message>
    <message>
        <source>Tells {player} more about cards that are still needed.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>دربارهٔ کارت‌هایی که هنوز لازم‌اند به {player} اطلاعات بیشتری می‌دهد.</translation>
    </message>
    <message>
        <source>Gives the most harmless clue: with all 8 tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>بی‌ضررترین سرنخ را می‌دهد: وقتی هر ۸ ژتون هست، کسی نمی‌تواند کارت بسوزاند.</translation>
    </message>
    <message>
        <source>Gives a clue to pass the turn, since a discard would cost more.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>سرنخ می‌دهد تا نوبت بگذرد، چون سوزاندن گران‌تر تمام می‌شد.</translation>
    </message>
    <message>
        <source>The goal</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>هدف</translation>
    </message>
    <message>
        <source>On your turn, do one thing</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>در نوبتتان یک کار بکنید</translation>
    </message>
    <message>
        <source>Ratings</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>رتبه‌ها</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>نشانه‌های میز</translation>
    </message>
    <message>
        <source>Conventions</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>قراردادها</translation>
    </message>
    <message>
        <source>You are all one team, putting on a fireworks show. Build a stack in each colour, from 1 up to 5.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>همه یک تیم هستید و نمایش آتش‌بازی برپا می‌کنید. از هر رنگ ستونی از ۱ تا ۵ بسازید.</translation>
    </message>
    <message>
        <source>Everyone holds {count} cards, facing away: you see every hand but your own. Only clues tell you about it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>هر کس {count} کارت را رو به بیرون نگه می‌دارد: دست همه را می‌بینید جز دست خودتان. فقط سرنخ‌ها از آن خبر می‌دهند.</translation>
    </message>
    <message>
        <source>There are {count} cards. Each colour has its own shape.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>بازی {count} کارت دارد. هر رنگ شکل خودش را دارد.</translation>
    </message>
    <message>
        <source>A colour has three 1s, two each of 2, 3 and 4, and only one 5.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>هر رنگ سه کارتِ ۱ دارد، از ۲ و ۳ و ۴ هر کدام دو کارت، و فقط یک کارتِ ۵.</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>سرنخ دادن</translation>
    </message>
    <message>
        <source>Spend one of the team&apos;s {count} tokens. Name a colour or a number to one partner: all their cards that match are marked, so they also learn that the rest don&apos;t.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>یکی از {count} ژتون تیم را خرج کنید. به یکی از یارها یک رنگ یا عدد بگویید: همهٔ کارت‌های او با آن رنگ یا عدد علامت می‌خورند، پس می‌فهمد که بقیه چنین نیستند.</translation>
    </message>
    <message>
        <source>A clue may touch no card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>سرنخ می‌تواند شامل هیچ کارتی نشود.</translation>
    </message>
    <message>
        <source>A clue must touch at least one card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>سرنخ باید دست‌کم شامل یک کارت شود.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>بازی کردن کارت</translation>
    </message>
    <message>
        <source>If it is the next number of its colour, it joins the stack. If not, it is discarded and the team takes a strike. Then draw a card. Finishing a stack wins a token back.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>اگر عدد بعدیِ رنگ خودش باشد، روی ستون می‌نشیند. وگرنه می‌سوزد و تیم یک خطا می‌گیرد. بعد یک کارت بکشید. کامل کردن هر ستون یک ژتون برمی‌گرداند.</translation>
    </message>
    <message>
        <source>You put your card on a stack, or start a new one. A wrong choice is a strike.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>کارتتان را روی یک ستون می‌گذارید یا ستون تازه‌ای شروع می‌کنید. انتخاب اشتباه خطاست.</translation>
    </message>
    <message>
        <source>Playing a card gains a token, even when it fails.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>بازی کردن کارت یک ژتون می‌دهد، حتی اگر خطا شود.</translation>
    </message>
    <message>
        <source>The last card of the deck may be played unseen.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>آخرین کارت دسته را می‌شود ندیده بازی کرد.</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>سوزاندن کارت</translation>
    </message>
    <message>
        <source>The card is gone for good, and the team wins a token back. Then draw a card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>کارت برای همیشه می‌رود و تیم یک ژتون پس می‌گیرد. بعد یک کارت بکشید.</translation>
    </message>
    <message>
        <source>When the last card is drawn, everyone has one more turn, ending with the player who drew it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>وقتی آخرین کارت کشیده شود، هر کس یک نوبت دیگر دارد و آخرین نفر همان کسی است که آن را کشیده.</translation>
    </message>
    <message>
        <source>Each card on the stacks scores a point. Reaching {top} wins at once.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>هر کارت روی ستون‌ها یک امتیاز دارد. رسیدن به {top} یعنی برد فوری.</translation>
    </message>
    <message>
        <source>The tags under a card are the clues that have touched it. New ones are gold.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>برچسب‌های زیر هر کارت سرنخ‌هایی است که گرفته. تازه‌ها طلایی‌اند.</translation>
    </message>
    <message>
        <source>Your card backs show the numbers and colours that are still possible. Point at one for the details.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>پشت کارت‌هایتان عددها و رنگ‌های هنوز ممکن را نشان می‌دهد. برای جزئیات، نشانگر را روی کارت ببرید.</translation>
    </message>
    <message>
        <source>A tick means playable, and a bin no longer needed. The settings choose how much they remember.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>تیک یعنی قابل بازی و سطل یعنی دیگر لازم نیست. در تنظیمات تعیین کنید پشت کارت‌ها چقدر به خاطر بسپارد.</translation>
    </message>
    <message>
        <source>The sign “!” marks a last copy. In the discards, it means that only one such card is left.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>علامت «!» یعنی آخرین نسخه. در سوخته‌ها یعنی فقط یکی از آن کارت مانده است.</translation>
    </message>
    <message>
        <source>Before you give a clue, check what your partner already knows: point at their cards, or use the eye.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>پیش از سرنخ دادن ببینید یارتان چه می‌داند: نشانگر را روی کارت‌هایش ببرید یا دکمهٔ چشم را بزنید.</translation>
    </message>
    <message>
        <source>These are agreements, not rules. They make each clue say more.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>این‌ها توافق‌اند، نه قانون. با آن‌ها هر سرنخ حرف بیشتری می‌زند.</translation>
    </message>
    <message>
        <source>In this match the bots expect you to follow them.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>در این بازی ربات‌ها انتظار دارند رعایتشان کنید.</translation>
    </message>
    <message>
        <source>In this match the bots don&apos;t expect you to know them.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>در این بازی ربات‌ها انتظار ندارند آن‌ها را بلد باشید.</translation>
    </message>
    <message>
        <source>Chop</source>
        <comment>the card that is next to be discarded</comment>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>دم تیغ</translation>
    </message>
    <message>
        <source>Your oldest card with no clue. With nothing better to do, discard it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>قدیمی‌ترین کارت بی‌سرنخ شما. اگر کار بهتری ندارید، آن را بسوزانید.</translation>
    </message>
    <message>
        <source>Focus</source>
        <comment>the card that a clue is about</comment>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>کانون</translation>
    </message>
    <message>
        <source>A clue is about one card: the chop if it is touched, otherwise the newest card not clued before.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>هر سرنخ دربارهٔ یک کارت است: کارت دم تیغ، اگر شاملش شود، وگرنه جدیدترین کارتی که قبلاً سرنخ نگرفته.</translation>
    </message>
    <message>
        <source>Play or save</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>بازی یا نجات</translation>
    </message>
    <message>
        <source>A clue means “play this”. On the chop it may instead mean “keep this”: a 5, a 2 or a last copy.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>سرنخ یعنی «این را بازی کن». روی کارت دم تیغ می‌تواند به معنای «این را نگه دار» باشد: ۵، یا ۲، یا آخرین نسخه.</translation>
    </message>
    <message>
        <source>Good touch</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>سرنخ مفید</translation>
    </message>
    <message>
        <source>Clue only cards that will be played. Then every clued card is worth keeping.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>فقط به کارت‌هایی سرنخ بدهید که قرار است بازی شوند. آن‌وقت هر کارت سرنخ‌دار ارزش نگه داشتن دارد.</translation>
    </message>
    <message>
        <source>Prompt and finesse</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>تلنگر و فینس</translation>
    </message>
    <message>
        <source>A clue on a card that is one step too high promises the missing card. If nobody else shows it, play your clued card that fits, or else your newest card with no clue.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>سرنخ به کارتی که یک پله بالاتر است یعنی کارتِ جاافتاده دست کسی هست. اگر آن را در دست دیگران نمی‌بینید، کارت سرنخ‌دارِ جور با آن را بازی کنید، وگرنه جدیدترین کارت بی‌سرنختان را.</translation>
    </message>
    <message>
        <source>{card}. {player} knows: {known}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}. {player} می‌داند: {known}</translation>
    </message>
    <message>
        <source>Card {place} from the left ({known})</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>کارت {place} از چپ ({known})</translation>
    </message>
    <message>
        <source>any</source>
        <comment>colour or number</comment>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>نامعلوم</translation>
    </message>
    <message>
        <source>colour: {suits}; number: {ranks}</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>رنگ: {suits}؛ عدد: {ranks}</translation>
    </message>
    <message>
        <source>Every 5 is a last copy.</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>هر کارتِ ۵ آخرین نسخه است.</translation>
    </message>
    <message>
        <source>A hanab.live game has 2 to 6 players.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>بازی‌های hanab.live بین ۲ تا ۶ بازیکن دارند.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>بازی تمام شده است.</translation>
    </message>
    <message>
        <source>Unsupported variant: {name}</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>این گونه پشتیبانی نمی‌شود: {name}</translation>
    </message>
    <message>
        <source>Unsupported option: {name}</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>این گزینه پشتیبانی نمی‌شود: {name}</translation>
    </message>
    <message>
        <source>The deck doesn&apos;t hold exactly the cards of this game.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>کارت‌های دسته دقیقاً کارت‌های این بازی نیستند.</translation>
    </message>
    <message>
        <source>A clue can&apos;t name that colour or number.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>آن رنگ یا عدد را نمی‌شود سرنخ داد.</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express this game: its clue tokens follow other rules.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>این بازی در hanab.live ثبت‌شدنی نیست: ژتون‌های سرنخش قوانین دیگری دارند.</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express a card that was put on the wrong stack.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>کارتی که روی ستون اشتباه گذاشته شده در hanab.live ثبت‌شدنی نیست.</translation>
    </message>
    <message>
        <source>hanab.live needs a game with at least one move.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>برای hanab.live بازی باید دست‌کم یک حرکت داشته باشد.</translation>
    </message>
    <message>
        <source>“{text}” isn&apos;t a Hanabi move.</source>
        <extracomment>games/hanabi/notation.py</extracomment>
        <translation>«{text}» در هانابی حرکت نیست.</translation>
    </message>
    <message>
        <source>Suits</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>رنگ‌ها</translation>
    </message>
    <message>
        <source>We know the conventions</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>قراردادها را بلدیم</translation>
    </message>
    <message>
        <source>Bots expect people to follow the H-Group&apos;s level 1 conventions. Leave this off if that is new to you.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>ربات‌ها انتظار دارند قراردادهای سطح ۱ «اچ‌گروپ» را رعایت کنید. اگر با آن‌ها آشنا نیستید، خاموش بگذارید.</translation>
    </message>
    <message>
        <source>Every play wins a clue token</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>ژتون سرنخ برای هر کارتِ بازی‌شده</translation>
    </message>
    <message>
        <source>Zero</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>صفر</translation>
    </message>
    <message>
        <source>The stacks still count</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>ستون‌ها حساب می‌شوند</translation>
    </message>
    <message>
        <source>Choose the stack</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>انتخاب ستون</translation>
    </message>
    <message>
        <source>Empty clues</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>سرنخ خالی</translation>
    </message>
    <message>
        <source>Hand size</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>تعداد کارت دست</translation>
    </message>
    <message>
        <source>Usually 5 cards for two or three players, and 4 for four or five.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>معمولاً ۵ کارت برای دو یا سه بازیکن، و ۴ کارت برای چهار یا پنج بازیکن.</translation>
    </message>
    <message>
        <source>Usual</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>معمول</translation>
    </message>
    <message>
        <source>One card more</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>یک کارت بیشتر</translation>
    </message>
    <message>
        <source>One card less</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>یک کارت کمتر</translation>
    </message>
    <message>
        <source>Blind last card</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>کارت آخرِ ندیده</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>استاندارد</translation>
    </message>
    <message>
        <source>Clue tokens are scarce, and three strikes lose everything.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>ژتون سرنخ کم است و با سه خطا همه‌چیز از دست می‌رود.</translation>
    </message>
    <message>
        <source>Family: more clues</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>خانوادگی: سرنخ بیشتر</translation>
    </message>
    <message>
        <source>Every play wins a clue token, you choose the stack, and three strikes keep the score.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>هر کارتِ بازی‌شده یک ژتون سرنخ می‌دهد، ستون را خودتان انتخاب می‌کنید و با سه خطا امتیاز می‌ماند.</translation>
    </message>
    <message>
        <source>The starting player isn&apos;t at the table.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>بازیکن شروع‌کننده سر میز نیست.</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>نوبت شما نیست.</translation>
    </message>
    <message>
        <source>That card isn&apos;t in your hand.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>آن کارت در دست شما نیست.</translation>
    </message>
    <message>
        <source>That stack hasn&apos;t been started.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>آن ستون هنوز شروع نشده است.</translation>
    </message>
    <message>
        <source>Under these rules you don&apos;t choose a stack.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>در این قوانین ستون را انتخاب نمی‌کنید.</translation>
    </message>
    <message>
        <source>You can&apos;t give a clue to yourself.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>نمی‌توانید به خودتان سرنخ بدهید.</translation>
    </message>
    <message>
        <source>That player isn&apos;t at the table.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>آن بازیکن سر میز نیست.</translation>
    </message>
    <message>
        <source>No clue tokens are left. Discard a card to win one back.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>ژتون سرنخی نمانده. کارتی بسوزانید تا یکی برگردد.</translation>
    </message>
    <message>
        <source>Dismal</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>افتضاح</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>ضعیف</translation>
    </message>
    <message>
        <source>Decent</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>آبرومند</translation>
    </message>
    <message>
        <source>Very good</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>خیلی خوب</translation>
    </message>
    <message>
        <source>Superb</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>عالی</translation>
    </message>
    <message>
        <source>Legendary</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>افسانه‌ای</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>بی‌نقص</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>in place of a rating, after the third strike</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>باخت</translation>
    </message>
    <message>
        <source>Last round</source>
        <comment>everybody has one more turn</comment>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>دور آخر</translation>
    </message>
    <message>
        <source>Everyone has one more turn.</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>هر کس یک نوبت دیگر دارد.</translation>
    </message>
    <message>
        <source>Firework “{suit}”: finished</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>آتش‌بازی {suit} کامل شد</translation>
    </message>
    <message>
        <source>The team wins a clue token.</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>تیم یک ژتون سرنخ می‌گیرد.</translation>
    </message>
    <message>
        <source>Best possible: {best}</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>سقف ممکن: {best}</translation>
    </message>
    <message>
        <source>Strike!</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>خطا!</translation>
    </message>
    <message>
        <source>A last copy is lost</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>آخرین نسخه از دست رفت</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>امتیاز: {score}</translation>
    </message>
    <message>
        <source>What {player} knows of these cards</source>
        <extracomment>games/hanabi/table/arrangement.py</extracomment>
        <translation>آنچه {player} از این کارت‌ها می‌داند</translation>
    </message>
    <message>
        <source>Clue: {clue}</source>
        <comment>button</comment>
        <extracomment>games/hanabi/table/clue_menu.py</extracomment>
        <translation>سرنخ: {clue}</translation>
    </message>
    <message>
        <source>Put the card on one of the stacks, or on an empty place.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>کارت را روی یکی از ستون‌ها یا در جای خالی بگذارید.</translation>
    </message>
    <message>
        <source>A hand keeps its order.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>ترتیب دست عوض نمی‌شود.</translation>
    </message>
    <message>
        <source>Put the card on the fireworks or on the discards.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>کارت را روی آتش‌بازی‌ها یا سوخته‌ها بگذارید.</translation>
    </message>
    <message>
        <source>Hand of {player}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>دست {player}</translation>
    </message>
    <message>
        <source>newest</source>
        <comment>end of a hand</comment>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>جدیدترین</translation>
    </message>
    <message>
        <source>oldest</source>
        <comment>end of a hand</comment>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>قدیمی‌ترین</translation>
    </message>
    <message>
        <source>See this hand as {player} knows it</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>دیدن این دست از نگاه {player}</translation>
    </message>
    <message>
        <source>{card}. Clues: {clues}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}. سرنخ‌ها: {clues}</translation>
    </message>
    <message>
        <source>{card}, last copy</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}، آخرین نسخه</translation>
    </message>
    <message>
        <source>Card {place} from the left</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>کارت {place} از چپ</translation>
    </message>
    <message>
        <source>{card}, playable</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}، قابل بازی</translation>
    </message>
    <message>
        <source>{card}, no longer needed</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}، دیگر لازم نیست</translation>
    </message>
    <message>
        <source>The catch: you see your partner&apos;s cards, but never your own. Your partner sees yours.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>نکته اینجاست: کارت‌های یارتان را می‌بینید، اما کارت‌های خودتان را هرگز. یارتان مال شما را می‌بیند.</translation>
    </message>
    <message>
        <source>So you give each other clues. A clue names one colour or one number, and costs a token.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>پس به هم سرنخ می‌دهید. هر سرنخ یک رنگ یا یک عدد را می‌گوید و یک ژتون خرج دارد.</translation>
    </message>
    <message>
        <source>Your partner has two 1s, and either can start a stack. Pick one of them, then give the clue “1”.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>یارتان دو کارتِ ۱ دارد و هر کدام می‌تواند ستونی را شروع کند. یکی را انتخاب کنید و سرنخ «۱» را بدهید.</translation>
    </message>
    <message>
        <source>A clue marks every card that matches. {player} played one of the 1s, and drew a new card on the left.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>سرنخ همهٔ کارت‌های جور را علامت می‌زند. {player} یکی از آن دو کارت را بازی کرد و کارت تازه‌ای کشید که سمت چپ قرار گرفت.</translation>
    </message>
    <message>
        <source>The sign “!” marks a last copy: there is only one purple 5. Give the clue “5”, so that it isn&apos;t discarded.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>علامت «!» یعنی آخرین نسخه: از ۵ بنفش فقط یکی هست. سرنخ «۵» را بدهید تا نسوزد.</translation>
    </message>
    <message>
        <source>Now you have a clue: this card is a 1, and your others are not. The backs remember that for you.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>حالا شما سرنخ گرفتید: این کارت ۱ است و بقیهٔ کارت‌هایتان نه. پشت کارت‌ها این را برایتان به خاطر می‌سپارد.</translation>
    </message>
    <message>
        <source>A clue usually means “play this”. Drag your 1 to the fireworks, or pick it and then the fireworks.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>سرنخ معمولاً یعنی «این را بازی کن». کارتِ ۱ را به آتش‌بازی‌ها بکشید، یا اول روی آن و بعد روی آتش‌بازی‌ها بزنید.</translation>
    </message>
    <message>
        <source>It fits! A card that doesn&apos;t fit is lost, and costs a strike. The third strike ends the game.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>نشست! کارتی که ننشیند می‌سوزد و یک خطا دارد. خطای سوم بازی را تمام می‌کند.</translation>
    </message>
    <message>
        <source>Discarding wins a token back. Your oldest card, on the right, has had no clue, so it is the safest. Put it on the discards.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>سوزاندن یک ژتون برمی‌گرداند. قدیمی‌ترین کارتتان، سمت راست، سرنخی نگرفته و کم‌خطرترین است. آن را روی سوخته‌ها بگذارید.</translation>
    </message>
    <message>
        <source>That was a yellow 4, and there are only two. The one that your partner holds is now a last copy.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>آن کارت ۴ زرد بود که فقط دو تا از آن هست. حالا آن یکی که دست یارتان است آخرین نسخه است.</translation>
    </message>
    <message>
        <source>A new clue: one of your cards is red. The red stack needs a 2. Trust your partner, and play it.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>سرنخ تازه: یکی از کارت‌هایتان قرمز است. ستون قرمز ۲ می‌خواهد. به یارتان اعتماد کنید و بازی‌اش کنید.</translation>
    </message>
    <message>
        <source>When the deck runs out, everyone has one more turn. Each card on the stacks scores a point. Play on: 16 is a very good first show.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>وقتی دسته تمام شود، هر کس یک نوبت دیگر دارد. هر کارت روی ستون‌ها یک امتیاز است. ادامه بدهید: ۱۶ برای نمایش اول خیلی خوب است.</translation>
    </message>
    <message>
        <source>Card backs remember</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>حافظهٔ پشت کارت‌ها</translation>
    </message>
    <message>
        <source>What the backs of your cards show. At a real table you remember the clues yourself.</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>پشت کارت‌هایتان چه نشان بدهد. سر میز واقعی، سرنخ‌ها را خودتان به خاطر می‌سپارید.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>what card backs remember</comment>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>هیچ</translation>
    </message>
    <message>
        <source>The clues</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>سرنخ‌ها</translation>
    </message>
    <message>
        <source>The clues and the cards in sight</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>سرنخ‌ها و کارت‌های پیدا</translation>
    </message>
    <message>
        <source>Every firework is finished!</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>همهٔ آتش‌بازی‌ها کامل شد!</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>دور آخر تمام شد.</translation>
    </message>
    <message>
        <source>{player} starts.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} شروع می‌کند.</translation>
    </message>
    <message numerus="yes">
        <source>{giver} gives {player} the clue “{clue}”: {n} cards.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>
            <numerusform>{giver} به {player} سرنخ «{clue}» داد: {n}&#xa0;کارت.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} plays {card}.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} کارتِ {card} را بازی کرد.</translation>
    </message>
    <message>
        <source>{player} tries {card}, which doesn&apos;t fit. Strike!</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} کارتِ {card} را بازی کرد، اما ننشست. خطا!</translation>
    </message>
    <message>
        <source>{player} discards {card}.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} کارتِ {card} را سوزاند.</translation>
    </message>
    <message>
        <source>The deck is empty. Everyone has one more turn.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>دسته تمام شد. هر کس یک نوبت دیگر دارد.</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{one} یا {other}</translation>
    </message>
    <message>
        <source>not {these}</source>
        <comment>not red</comment>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>غیر از {these}</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>آتش‌بازی‌ها</translation>
    </message>
    <message>
        <source>Firework “{suit}”: stuck at {rank}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>آتش‌بازی {suit} روی {rank} گیر کرده</translation>
    </message>
    <message>
        <source>Firework “{suit}”: needs a {rank}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>آتش‌بازی {suit} کارتِ {rank} می‌خواهد</translation>
    </message>
    <message>
        <source>New stack</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>ستون تازه</translation>
    </message>
    <message>
        <source>{card}. Discarded: {count} of {copies}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}. سوخته: {count} از {copies}</translation>
    </message>
    <message>
        <source>{card}. One copy is left</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}. یک نسخه مانده</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>باز هم بازی شود</translation>
    </message>
    <message>
        <source>Discard anyway</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>باز هم بسوزد</translation>
    </message>
    <message numerus="yes">
        <source>“{clue}” touches {n} cards.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>
            <numerusform>«{clue}» شامل {n} کارت می‌شود.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a clue. The signs show which cards each would touch.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>سرنخی انتخاب کنید. علامت‌ها نشان می‌دهند هر کدام شامل چه کارت‌هایی می‌شود.</translation>
    </message>
    <message>
        <source>Your turn. No clues are left: play or discard a card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>نوبت شماست. سرنخی نمانده: کارتی بازی کنید یا بسوزانید.</translation>
    </message>
    <message>
        <source>Your last turn. Pick your own card, or a partner&apos;s to give a clue.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>نوبت آخر شماست. کارت خودتان را انتخاب کنید، یا برای سرنخ، کارت یارتان را.</translation>
    </message>
    <message>
        <source>Your turn. Pick your own card, or a partner&apos;s to give a clue.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>نوبت شماست. کارت خودتان را انتخاب کنید، یا برای سرنخ، کارت یارتان را.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>button: play a card</comment>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>بازی کردن</translation>
    </message>
    <message>
        <source>Choose a stack for this card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>برای این کارت ستونی انتخاب کنید.</translation>
    </message>
    <message>
        <source>Put this card on the fireworks.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>این کارت را روی آتش‌بازی‌ها بگذارید.</translation>
    </message>
    <message>
        <source>Choose a stack, or discard this card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>ستونی انتخاب کنید یا این کارت را بسوزانید.</translation>
    </message>
    <message>
        <source>Play this card, or discard it.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>این کارت را بازی کنید یا بسوزانید.</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>button</comment>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>سوزاندن</translation>
    </message>
    <message>
        <source>This card is sure to fail and cost a strike.</source>
        <extracomment>games/hanabi/table/scene.py</extracomment>
        <translation>این کارت قطعاً نمی‌نشیند و خطا می‌شود.</translation>
    </message>
    <message>
        <source>This card is a last copy. Without it, its firework can&apos;t be finished.</source>
        <extracomment>games/hanabi/table/scene.py</extracomment>
        <translation>این کارت آخرین نسخه است. بدون آن، آتش‌بازی‌اش کامل نمی‌شود.</translation>
    </message>
    <message>
        <source>Playable now</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>الان قابل بازی</translation>
    </message>
    <message>
        <source>Last copies</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>آخرین نسخه‌ها</translation>
    </message>
    <message>
        <source>What your cards may be</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>کارت‌های احتمالی شما</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>tab of the side panel</comment>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>کارت‌ها</translation>
    </message>
    <message>
        <source>Finished fireworks</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>آتش‌بازی‌های کامل</translation>
    </message>
    <message>
        <source>Strikes</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>خطاها</translation>
    </message>
    <message>
        <source>From a match of yours: find the better move.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>از یکی از بازی‌های خودتان: حرکت بهتر را پیدا کنید.</translation>
    </message>
    <message>
        <source>Puzzle {number}: find the best move.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>معمای {number}: بهترین حرکت را پیدا کنید.</translation>
    </message>
    <message>
        <source>{player} now competes with you for {bean}.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} حالا سر {bean:full} رقیب شماست.</translation>
    </message>
    <message>
        <source>{player} now grows {bean}, and may pay for yours.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} حالا {bean:full} می‌کارد و شاید خریدار مال شما باشد.</translation>
    </message>
    <message>
        <source>{player} no longer competes with you for {bean}.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} دیگر سر {bean:full} رقیب شما نیست.</translation>
    </message>
    <message>
        <source>{player} wants {bean}, which you hold and don&apos;t grow.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} دنبال {bean:full} است، که شما در دست دارید و نمی‌کارید.</translation>
    </message>
    <message>
        <source>Trading goes on after a deal</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>ادامهٔ دادوستد پس از معامله</translation>
    </message>
    <message>
        <source>Look for {beans}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>اعلام نیاز به {beans:full}</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>لغو اعلام نیاز</translation>
    </message>
    <message>
        <source>Ask for bids on {give} (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>درخواست قیمت برای {give} از {player}</translation>
    </message>
    <message>
        <source>With three fields and blind trades, every player may still make their one offer.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>در بازی با سه زمین و معاملهٔ روبسته، هر بازیکن همچنان می‌تواند تنها پیشنهادش را بدهد.</translation>
    </message>
    <message>
        <source>Keep looking</source>
        <comment>button: make it a standing wish</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>اعلام نیاز</translation>
    </message>
    <message>
        <source>Any one kind</source>
        <comment>button: “Stink or Garden”, not both</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>یکی از این‌ها</translation>
    </message>
    <message>
        <source>For a useful offer, or one for a bean that I can spare</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>برای پیشنهاد مفید، یا درخواست لوبیایی که لازم ندارم</translation>
    </message>
    <message>
        <source>For those, and a face-up bean that I grow</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>برای آن‌ها و لوبیای روبازی که می‌کارم</translation>
    </message>
    <message>
        <source>What will you give?</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>چه می‌دهید؟</translation>
    </message>
    <message>
        <source>You give</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>می‌دهید</translation>
    </message>
    <message>
        <source>You get</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>می‌گیرید</translation>
    </message>
    <message>
        <source>{by} → {to}: asks for bids on {give}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} به {to}: برای {give} قیمت می‌خواهد.</translation>
    </message>
    <message>
        <source>Clear your hand</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>خلوت کردن دست</translation>
    </message>
    <message>
        <source>Look at the front of your hand. Trade away a bean that would cost you a field, even for nothing.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>به کارت‌های جلوی دستتان نگاه کنید. لوبیایی را که به قیمت یک زمین تمام می‌شود رد کنید، حتی مجانی.</translation>
    </message>
    <message>
        <source>Let them bid</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>مزایده بگذارید</translation>
    </message>
    <message>
        <source>When two players grow a bean that you don&apos;t, ask what they will give.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>وقتی دو بازیکن لوبیایی را می‌کارند که شما نمی‌کارید، بپرسید برایش چه می‌دهند.</translation>
    </message>
    <message>
        <source>Your Blue is next, and your neighbour grows Blue. Offer it for the face-up Red.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>کارت بعدی‌تان لوبیای آبی است و بغل‌دستی‌تان آبی می‌کارد. آن را در ازای قرمزِ روباز پیشنهاد بدهید.</translation>
    </message>
    <message>
        <source>Now both fields are safe, and your next cards will grow them.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>حالا هر دو زمین در امان‌اند و کارت‌های بعدی‌تان به آن‌ها می‌خورند.</translation>
    </message>
    <message>
        <source>Trade before a bean spoils a field.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>پیش از آنکه لوبیایی زمینتان را خراب کند، معامله کنید.</translation>
    </message>
    <message>
        <source>One would take the Blue as a gift, and the other pays a Soy. Take the Soy.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>یکی آبی را فقط هدیه قبول می‌کند و دیگری برایش سویا می‌دهد. سویا را بگیرید.</translation>
    </message>
    <message>
        <source>You are rid of the Blue, and have a bean for your field.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>از آبی خلاص شدید و لوبیایی هم برای زمینتان گرفتید.</translation>
    </message>
    <message>
        <source>Get a price for a bean that you can&apos;t use.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>لوبیایی را که به کارتان نمی‌آید خوب بفروشید.</translation>
    </message>
    <message>
        <source>When you must harvest, spare the field that your hand will fill, or that is one bean short of a coin.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>وقتی مجبور به برداشتید، زمینی را نگه دارید که لوبیایش را در دست دارید یا تا سکهٔ بعدی فقط یک لوبیا کم دارد.</translation>
    </message>
    <message>
        <source>Grow what the others don&apos;t, and check how many of that bean are yet to be seen.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>چیزی بکارید که دیگران نمی‌کارند، و ببینید چند تا از آن لوبیا هنوز رو نشده است.</translation>
    </message>
    <message>
        <source>Trade often: each deal puts you ahead of those who are left out of it. Charge the leader more.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>زیاد معامله کنید: هر معامله شما را از کسانی که در آن نیستند جلو می‌اندازد. با نفر اول گران‌تر حساب کنید.</translation>
    </message>
    <message>
        <source>Cards in hand pay nothing at the end. After your last turn, trade any of them for a bean that you grow.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>کارت‌های دست در پایان ارزشی ندارند. بعد از آخرین نوبتتان، هر کدام را که شد با لوبیایی که می‌کارید عوض کنید.</translation>
    </message>
    <message>
        <source>Playing well</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>خوب بازی کردن</translation>
    </message>
    <message>
        <source>I&apos;m looking for {beans}.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>دنبال {beans} هستم.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>ممنون!</translation>
    </message>
    <message>
        <source>I&apos;ll take it!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>قبول!</translation>
    </message>
    <message>
        <source>Here is my price.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>قیمت من این است.</translation>
    </message>
    <message>
        <source>Mine is the better bid!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>من بیشتر می‌دهم!</translation>
    </message>
    <message>
        <source>I&apos;m growing those.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>خودم از این می‌کارم.</translation>
    </message>
    <message>
        <source>I have no room for that.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>برایش جا ندارم.</translation>
    </message>
    <message>
        <source>Not while you&apos;re in the lead.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>تا وقتی جلو هستید، نه.</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>این بار نه.</translation>
    </message>
    <message>
        <source>I owe {player} a favour.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>به {player} مدیونم.</translation>
    </message>
    <message>
        <source>{player} kept my bean.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player} لوبیایم را نداد.</translation>
    </message>
    <message>
        <source>{player} leads, and pays more.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player} جلوست و باید بیشتر بدهد.</translation>
    </message>
    <message>
        <source>A call for bids names no price. Answer it with a counter-offer.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>در درخواست قیمت، قیمتی تعیین نشده است. با پیشنهاد متقابل جواب بدهید.</translation>
    </message>
    <message>
        <source>No deal: {player} is short of {beans}.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>معامله نشد: {player} به‌اندازهٔ کافی {beans:full} ندارد.</translation>
    </message>
    <message>
        <source>the same month again</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>تکرار همان ماه</translation>
    </message>
    <message>
        <source>a month that has not come lately</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>ماهی که مدتی است نیامده</translation>
    </message>
    <message>
        <source>the next month up</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>یک ماه بالاتر</translation>
    </message>
    <message>
        <source>a month that was just bet on</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>ماهی که همین الان رویش شرط بسته‌اند</translation>
    </message>
    <message>
        <source>a month that was not just bet on</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>ماهی که بار قبل رویش شرط نبسته‌اند</translation>
    </message>
    <message>
        <source>the month that has come most often</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>ماهی که بیش از همه آمده</translation>
    </message>
    <message>
        <source>the month that has been bet on least</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>ماهی که کمتر از همه رویش شرط بسته‌اند</translation>
    </message>
    <message>
        <source>By their bets so far, this is one of the months that the others are least likely to lay.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>با توجه به شرط‌های قبلی، این از ماه‌هایی است که بقیه کمتر احتمال دارد بگذارند.</translation>
    </message>
    <message>
        <source>This bet hits with a chance of about {chance:.0%}.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>این شرط به احتمال حدود {chance:.0%} درست درمی‌آید.</translation>
    </message>
    <message>
        <source>The dealer has shown no clear habit yet.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>پخش‌کننده هنوز عادت مشخصی نشان نداده است.</translation>
    </message>
    <message>
        <source>The dealer seems to like {habit}.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>انگار انتخاب محبوب پخش‌کننده این است: {habit}.</translation>
    </message>
    <message>
        <source>Hides a card</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>پنهان کردن کارت</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>noun: counters staked</comment>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>شرط</translation>
    </message>
    <message>
        <source>Rounds as dealer</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>دورهای هر پخش‌کننده</translation>
    </message>
    <message>
        <source>How many rounds in a row each player deals.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>هر بازیکن چند دور پشت سر هم پخش‌کننده است.</translation>
    </message>
    <message>
        <source>Laps</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>گردش‌ها</translation>
    </message>
    <message>
        <source>How many times the bank goes round the table.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>بانکداری چند بار دور میز می‌چرخد.</translation>
    </message>
    <message>
        <source>Stake</source>
        <comment>noun</comment>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>مبلغ شرط</translation>
    </message>
    <message>
        <source>On each card.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>روی هر کارت.</translation>
    </message>
    <message>
        <source>Most cards</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>سقف کارت‌ها</translation>
    </message>
    <message>
        <source>For one player in one round.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>برای هر بازیکن در یک دور.</translation>
    </message>
    <message>
        <source>Pay for a hit</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>ضریب حدس درست</translation>
    </message>
    <message>
        <source>The bet is multiplied by this.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>شرط در این عدد ضرب می‌شود.</translation>
    </message>
    <message>
        <source>A hit pays five to one, which is exactly fair.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>حدس درست پنج به یک می‌برد که کاملاً منصفانه است.</translation>
    </message>
    <message>
        <source>Parlour</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>قمارخانه</translation>
    </message>
    <message>
        <source>A hit pays four and a half to one, so the dealer has an edge.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>حدس درست چهارونیم به یک می‌برد، پس پخش‌کننده برتری دارد.</translation>
    </message>
    <message>
        <source>Lay from 1 to {limit} different months, in rising order.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>از ۱ تا {limit} ماهِ متفاوت را به ترتیب صعودی بگذارید.</translation>
    </message>
    <message>
        <source>Hide month {month}</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>پنهان کردن ماه {month}</translation>
    </message>
    <message>
        <source>Bet on {months}</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>شرط روی {months}</translation>
    </message>
    <message>
        <source>The dealer hides one of six months. Nothing is shuffled: it is a free choice, and you bet on which it is.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>پخش‌کننده یکی از شش ماه را پنهان می‌کند. بُر زدنی در کار نیست: خودش انتخاب می‌کند و شما شرط می‌بندید که کدام است.</translation>
    </message>
    <message>
        <source>You know nothing yet, so guess. Choose month 1, and lay it down.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>هنوز چیزی نمی‌دانید، پس حدس بزنید. ماه ۱ را انتخاب کنید و بگذارید.</translation>
    </message>
    <message>
        <source>It was 3. Try month 2.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>ماه ۳ بود. ماه ۲ را امتحان کنید.</translation>
    </message>
    <message>
        <source>First 3, then 4. This dealer may be counting upwards: bet on 5.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>اول ۳، بعد ۴. شاید این پخش‌کننده یکی‌یکی بالا می‌رود: روی ۵ شرط ببندید.</translation>
    </message>
    <message>
        <source>Everybody has habits, and the middle of the table shows each dealer&apos;s past. When you deal, mind your own. Play on!</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>هر کسی عادت‌هایی دارد و وسط میز انتخاب‌های قبلی هر پخش‌کننده را می‌بینید. نوبت خودتان که شد، مراقب عادت‌هایتان باشید. ادامه بدهید!</translation>
    </message>
    <message>
        <source>A round</source>
        <comment>heading</comment>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>یک دور</translation>
    </message>
    <message>
        <source>Each player has one card of each of six months. The dealer hides any one, even the same as last time.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>هر بازیکن از هر کدام از شش ماه یک کارت دارد. پخش‌کننده هر کدام را بخواهد پنهان می‌کند، حتی همان کارت بار قبل را.</translation>
    </message>
    <message>
        <source>Each of the others lays 1 to {most} cards face down, with {stake} on each.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>هر یک از بقیه ۱ تا {most} کارت روبسته می‌گذارد، با {stake} ژتون روی هر کدام.</translation>
    </message>
    <message>
        <source>All cards turn up. A card of the dealer&apos;s month wins {prize}, and each other card loses its stake.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>همهٔ کارت‌ها رو می‌شوند. کارتِ هم‌ماه با کارت پخش‌کننده {prize} ژتون می‌برد و بقیه شرطشان را می‌بازند.</translation>
    </message>
    <message>
        <source>After {rounds} rounds the bank passes on.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>بعد از {rounds} دور، بانکداری به نفر بعد می‌رسد.</translation>
    </message>
    <message>
        <source>Nobody can beat a dealer who chooses at random, but few people can do that.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>هیچ‌کس حریف پخش‌کننده‌ای که تصادفی انتخاب می‌کند نمی‌شود، اما کمتر کسی چنین کاری بلد است.</translation>
    </message>
    <message>
        <source>Echobo</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>اچوبو</translation>
    </message>
    <message>
        <source>One month lies under the cloth. Can you read the dealer?</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>یک ماه زیر پارچه است. می‌توانید دست پخش‌کننده را بخوانید؟</translation>
    </message>
    <message>
        <source>Habits</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>عادت‌ها</translation>
    </message>
    <message>
        <source>You deal. Hide any one of your six cards.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>شما پخش‌کننده‌اید. یکی از شش کارتتان را پنهان کنید.</translation>
    </message>
    <message>
        <source>Which month is hidden? Each card costs {stake}, and a hit pays {prize}.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>کدام ماه پنهان است؟ هر کارت {stake} ژتون خرج دارد و حدس درست {prize} ژتون می‌برد.</translation>
    </message>
    <message>
        <source>What {player} has hidden so far</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>آنچه {player} تا حالا پنهان کرده</translation>
    </message>
    <message>
        <source>The latest first</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>از جدید به قدیم</translation>
    </message>
    <message>
        <source>A hit!</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>به هدف خورد!</translation>
    </message>
    <message>
        <source>Most goes in a round</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>بیشترین «گو» در یک دور</translation>
    </message>
    <message>
        <source>Junk is the steadiest way to score. A card that counts as two is often better than an animal.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>پوچ‌ها مطمئن‌ترین راه امتیاز گرفتن‌اند. کارتی که دو پوچ حساب می‌شود اغلب از یک حیوان بهتر است.</translation>
    </message>
    <message>
        <source>The three birds are the richest small set. Take one early, so that nobody else can make it.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>سه پرنده پرامتیازترین ترکیب کوچک است. یکی را زود بردارید تا کس دیگری نتواند آن را بسازد.</translation>
    </message>
    <message>
        <source>If you are losing, capture one bright and more than {most} junk, so that you don&apos;t pay double.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>اگر دارید می‌بازید، یک نور و بیش از {most} پوچ جمع کنید تا دوبرابر نپردازید.</translation>
    </message>
    <message>
        <source>Beware of a ppeok on the field: whoever takes it steals junk, and your points may fall.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>مراقب پئوکِ روی زمین باشید: هر که آن را بردارد پوچ می‌دزدد و ممکن است امتیازتان کم شود.</translation>
    </message>
    <message>
        <source>Go for the Warbler with a Plum.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>با یک آلو سراغ بلبل بروید.</translation>
    </message>
    <message>
        <source>You hold three pines. Shake them: showing them doubles a win.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>سه کاج دارید. تکانشان بدهید: نشان دادنشان برد را دوبرابر می‌کند.</translation>
    </message>
    <message>
        <source>You have enough points to stop and win. Or say go for a bonus, and score nothing if your opponent then wins. You choose.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>امتیازتان برای استاپ و برد کافی است. یا برای پاداش «گو» بگویید، ولی اگر بعدش حریف ببرد چیزی نمی‌گیرید. انتخاب با شماست.</translation>
    </message>
    <message>
        <source>The Cherry Ribbon completes your poetry ribbons.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>روبان گیلاس، روبان‌های شعرتان را کامل می‌کند.</translation>
    </message>
    <message>
        <source>Your bomb doubles the score, and your opponent&apos;s lack of junk doubles it again. Stop and take it, or go again: you choose. Other special moves are explained as they happen.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>بمبتان امتیاز را دوبرابر می‌کند و کمیِ پوچ‌های حریف یک بار دیگر. استاپ کنید و امتیاز را بگیرید، یا باز «گو» بگویید: انتخاب با شماست. حرکت‌های ویژهٔ دیگر هر وقت پیش بیایند توضیح داده می‌شوند.</translation>
    </message>
    <message>
        <source>Before you say go, count what one more card would give your opponent.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>پیش از «گو» گفتن، حساب کنید یک کارت دیگر چند امتیاز به حریف می‌دهد.</translation>
    </message>
    <message>
        <source>Your birds are worth 5. A third bright makes 8, so play the Phoenix.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>پرنده‌هایتان ۵ امتیاز دارند. با نور سوم می‌شود ۸، پس ققنوس را بازی کنید.</translation>
    </message>
    <message>
        <source>Matgo</source>
        <comment>Go-Stop for two</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>ماتگو</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>چه کسی برد؟</translation>
    </message>
    <message>
        <source>Drawn rounds just before this one</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>دورهای بی‌برندهٔ درست پیش از این دور</translation>
    </message>
    <message>
        <source>Won by</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>نوع برد</translation>
    </message>
    <message>
        <source>{player} has too few points to stop.</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>امتیاز {player} برای استاپ کافی نیست.</translation>
    </message>
    <message>
        <source>Goes</source>
        <comment>how often go was called</comment>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>تعداد «گو»</translation>
    </message>
    <message>
        <source>Which loser called go first?</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>کدام بازنده اول «گو» گفت؟</translation>
    </message>
    <message>
        <source>Opening or joker bonus, from each opponent</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>پاداش شروع یا جوکر، از هر حریف</translation>
    </message>
    <message>
        <source>Brights sold: what each buyer paid</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>فروش نور: پرداختی هر خریدار</translation>
    </message>
    <message>
        <source>The Sake Cup counts as an animal or as two junk, whichever is better for you.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>جام ساکه یک حیوان یا دو پوچ حساب می‌شود، هر کدام که به سودتان باشد.</translation>
    </message>
    <message>
        <source>Drop out</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>جا می‌روم</translation>
    </message>
    <message>
        <source>Cancel the sage</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>لغو ساگه</translation>
    </message>
    <message>
        <source>Points in a kan</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>امتیاز هر کان</translation>
    </message>
    <message>
        <source>Yaku are priced in kan.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>ارزش یاکوها به کان است.</translation>
    </message>
    <message>
        <source>Several multipliers</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>چند ضریب</translation>
    </message>
    <message>
        <source>What happens when more than one bright is dealt to the field.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>اگر در پخش بیش از یک نور روی زمین بیاید چه می‌شود.</translation>
    </message>
    <message>
        <source>The rest wait for later rounds</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>بقیه برای دورهای بعد می‌مانند</translation>
    </message>
    <message>
        <source>They multiply together</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>در هم ضرب می‌شوند</translation>
    </message>
    <message>
        <source>Its price in kan.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>ارزش آن به کان.</translation>
    </message>
    <message>
        <source>Three play each round, and a kan is 12 points.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>هر دور سه نفر بازی می‌کنند و هر کان ۱۲ امتیاز است.</translation>
    </message>
    <message>
        <source>The multiplier</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>ضریب</translation>
    </message>
    <message>
        <source>A bright that is dealt to the field multiplies every payment of the round.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>نوری که در پخش روی زمین بیاید، همهٔ پرداخت‌های آن دور را چندبرابر می‌کند.</translation>
    </message>
    <message>
        <source>Double stakes</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>داو دوبرابر</translation>
    </message>
    <message>
        <source>Grand stakes</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>داو چهاربرابر</translation>
    </message>
    <message>
        <source>Only one applies at a time. The rest wait, and go before new ones, the highest first.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>هر بار فقط یکی اعمال می‌شود. بقیه می‌مانند و پیش از ضریب‌های تازه می‌آیند، اول بزرگ‌ترین.</translation>
    </message>
    <message>
        <source>Several multiply together.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>اگر چند تا باشند در هم ضرب می‌شوند.</translation>
    </message>
    <message>
        <source>Play or drop out?</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>بازی می‌کنید یا جا می‌روید؟</translation>
    </message>
    <message>
        <source>Only three play a round. From the dealer on, each says whether they play, until three are found or only three are left.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>هر دور فقط سه نفر بازی می‌کنند. از پخش‌کننده به بعد، هر کس می‌گوید بازی می‌کند یا نه، تا سه نفر پیدا شوند یا فقط سه نفر بمانند.</translation>
    </message>
    <message>
        <source>The first to drop out pays 1 kan into a pot, the second 1½ and the third 2. The round&apos;s winner takes it.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>اولین کسی که جا برود ۱ کان در بانک می‌گذارد، دومی یک‌ونیم و سومی ۲ کان. بانک به برندهٔ دور می‌رسد.</translation>
    </message>
    <message>
        <source>Once three play, the rest are forced out. The second and third players each pay them half of their hand&apos;s yaku, and 3 points for each other card that belongs to a yaku of brights, coloured ribbons or animals.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>وقتی سه نفر وارد شدند، بقیه به‌اجبار کنار می‌روند. هر کس که کنار رفته، از بازیکن دوم و سوم نصف ارزش یاکوهای دستش را می‌گیرد، و برای هر کارت دیگرش که جزو یاکوی نور، روبان رنگی یا حیوان باشد ۳ امتیاز.</translation>
    </message>
    <message>
        <source>With seven players, one is dealt a blank card and sits out for free.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>در بازی هفت‌نفره به یک نفر کارت سفید می‌رسد و او بی‌هزینه کنار می‌نشیند.</translation>
    </message>
    <message>
        <source>Yaku in the hand</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>یاکوهای دست</translation>
    </message>
    <message>
        <source>Before play, each shows their best set and their best hand of junk. Every opponent pays for them at the end. Willows count as junk here.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>پیش از بازی، هر کس بهترین ترکیب و بهترین دستِ پوچش را نشان می‌دهد. هر حریف در پایان برای آن‌ها می‌پردازد. بیدها اینجا پوچ حساب می‌شوند.</translation>
    </message>
    <message>
        <source>A kan is {points} points.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>هر کان {points} امتیاز است.</translation>
    </message>
    <message>
        <source>Captured yaku</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>یاکوهای جمع‌شده</translation>
    </message>
    <message>
        <source>When you make one, stop and every opponent pays it. Or call sage, and play on for another.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>وقتی یاکویی ساختید، استاپ کنید تا هر حریف ارزشش را بپردازد. یا «ساگه» بگویید و برای یاکوی دیگری ادامه دهید.</translation>
    </message>
    <message>
        <source>After a sage you get only half if the cards run out, or if you cancel on a later turn. If an opponent stops first, you get nothing and pay for all.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>بعد از ساگه، اگر کارت‌ها تمام شود یا در نوبتی دیگر آن را لغو کنید، فقط نصف را می‌گیرید. اگر حریفی زودتر استاپ کند، چیزی نمی‌گیرید و به‌جای همه می‌پردازید.</translation>
    </message>
    <message>
        <source>With no captured yaku, each scores their card points less 88.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>اگر کسی یاکو جمع نکند، امتیاز هر کس امتیاز کارت‌هایش منهای ۸۸ است.</translation>
    </message>
    <message>
        <source>With no captured yaku, the loser pays the difference in card points.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>اگر کسی یاکو جمع نکند، بازنده اختلاف امتیاز کارت‌ها را می‌پردازد.</translation>
    </message>
    <message>
        <source>These three endings cancel the yaku in the hands.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>این سه پایان، یاکوهای دست را باطل می‌کنند.</translation>
    </message>
    <message>
        <source>The winner deals next.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>برنده دور بعد را پخش می‌کند.</translation>
    </message>
    <message>
        <source>Hachi-Hachi</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>هاچی‌هاچی</translation>
    </message>
    <message>
        <source>Capture more than 88 points, or a yaku that ends the round.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>بیش از ۸۸ امتیاز جمع کنید، یا یاکویی که دور را تمام کند.</translation>
    </message>
    <message>
        <source>The Moon was dealt to the field, so every payment of this round is doubled. The table does all the sums.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>ماه کامل در پخش روی زمین آمد، پس همهٔ پرداخت‌های این دور دوبرابر است. حساب‌وکتاب با خود بازی است.</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk 1. With three players, an even share is 88.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>نور ۲۰ امتیاز دارد، حیوان ۱۰، روبان ۵ و پوچ ۱. با سه بازیکن، سهم برابرِ هر نفر ۸۸ است.</translation>
    </message>
    <message>
        <source>You hold two of the three poetry ribbons, and the third has turned up. Take it.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>از سه روبان شعر دو تا را دارید و سومی رو شده است. آن را بردارید.</translation>
    </message>
    <message>
        <source>Eighty-eight: the classic for three, where bad hands get paid.</source>
        <extracomment>games/hachihachi/listing.py</extracomment>
        <translation>هشتادوهشت: بازی کلاسیک سه‌نفره که دستِ بد هم امتیاز دارد.</translation>
    </message>
    <message>
        <source>A stop: each opponent pays the yaku in full.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>استاپ: هر حریف ارزش کامل یاکو را می‌پردازد.</translation>
    </message>
    <message>
        <source>The sage was cancelled: each opponent pays half.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>ساگه لغو شد: هر حریف نصف را می‌پردازد.</translation>
    </message>
    <message>
        <source>The cards ran out after a sage: yaku are paid at half.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>بعد از ساگه کارت‌ها تمام شد: نصف ارزش یاکوها پرداخت می‌شود.</translation>
    </message>
    <message>
        <source>Nobody captured a yaku, so the card points count.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>کسی یاکو جمع نکرد، پس امتیاز کارت‌ها حساب می‌شود.</translation>
    </message>
    <message numerus="yes">
        <source>{n} kan</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>
            <numerusform>{n} کان</numerusform>
        </translation>
    </message>
    <message>
        <source>Every payment</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>همهٔ پرداخت‌ها</translation>
    </message>
    <message>
        <source>Waiting for later rounds</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>برای دورهای بعد</translation>
    </message>
    <message>
        <source>Pot</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>بانک</translation>
    </message>
    <message>
        <source>This hand has no yaku.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>این دست یاکو ندارد.</translation>
    </message>
    <message>
        <source>Dropping out costs</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>هزینهٔ جا رفتن</translation>
    </message>
    <message>
        <source>If you add nothing, or cancel</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>اگر چیزی اضافه نکنید یا لغو کنید</translation>
    </message>
    <message>
        <source>If an opponent stops first, you pay for all.</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>اگر حریفی زودتر استاپ کند، به‌جای همه می‌پردازید.</translation>
    </message>
    <message>
        <source>{player} plays this round.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} وارد این دور شد.</translation>
    </message>
    <message>
        <source>{player} drops out, and pays into the pot.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} جا رفت و سهمش را در بانک گذاشت.</translation>
    </message>
    <message>
        <source>{player} cancels the sage.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} ساگه را لغو کرد.</translation>
    </message>
    <message>
        <source>{player} pays {points}</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>پرداخت {player}: {points}</translation>
    </message>
    <message>
        <source>On average the move played costs {points:.1f} points.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>حرکتِ انجام‌شده به‌طور میانگین {points:.1f} امتیاز ضرر دارد.</translation>
    </message>
    <message>
        <source>The move played lowers the chance of winning by {chance:.0%}.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>حرکتِ انجام‌شده شانس برد را {chance:.0%} کم می‌کند.</translation>
    </message>
    <message>
        <source>On average the move played costs {points:.1f} points, and lowers the chance of winning by {chance:.0%}.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>حرکتِ انجام‌شده به‌طور میانگین {points:.1f} امتیاز ضرر دارد و شانس برد را {chance:.0%} کم می‌کند.</translation>
    </message>
    <message>
        <source>Drop it on your own field to ask for that bean, or on a grower&apos;s field to ask their price.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>روی زمین خودتان بیندازید تا آن لوبیا را بخواهید، یا روی زمین کسی که آن را می‌کارد تا قیمت بپرسید.</translation>
    </message>
    <message>
        <source>Green needs a field. Both pay 1 coin, but you hold two more Red. Harvest the Soy.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>لوبیای سبز زمین می‌خواهد. هر دو زمین ۱ سکه می‌دهند، اما دو قرمز دیگر در دست دارید. سویا را برداشت کنید.</translation>
    </message>
    <message>
        <source>Red now pays 2 coins, and each further Red adds one, up to 4.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>قرمز حالا ۲ سکه می‌دهد و هر قرمزِ دیگر یکی به آن اضافه می‌کند، تا ۴ سکه.</translation>
    </message>
    <message>
        <source>Harvest the right field</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>برداشت از زمین درست</translation>
    </message>
    <message>
        <source>Look at your hand before you make room.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>پیش از جا باز کردن، به دستتان نگاه کنید.</translation>
    </message>
    <message>
        <source>The cloth, under which {player} hides a card</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>پارچه‌ای که {player} زیرش کارت پنهان می‌کند</translation>
    </message>
    <message>
        <source>Hid month {month}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>ماه {month} را پنهان کرد</translation>
    </message>
    <message>
        <source>Bet on {months}</source>
        <comment>what a player did, in Echobo</comment>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>شرط روی {months}</translation>
    </message>
    <message>
        <source>Habits of {player}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>عادت‌های {player}</translation>
    </message>
    <message>
        <source>After each round, this counts the months that were hidden and bet on.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>پس از هر دور، ماه‌هایی که پنهان شده‌اند و رویشان شرط بسته شده اینجا شمرده می‌شوند.</translation>
    </message>
    <message numerus="yes">
        <source>hidden {n} times</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>
            <numerusform>{n} بار پنهان شده</numerusform>
        </translation>
    </message>
    <message>
        <source>not hidden yet</source>
        <comment>of a month, in Echobo</comment>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>هنوز پنهان نشده</translation>
    </message>
    <message numerus="yes">
        <source>{n} bets on it</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>
            <numerusform>{n} شرط روی آن</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither hidden nor bet on: {months}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>نه پنهان شده و نه شرطی داشته: {months}</translation>
    </message>
    <message numerus="yes">
        <source>With {n} more cards: {set}</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>
            <numerusform>با {n} کارت دیگر: {set}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your hand has only ribbons and junk. Poor hands are paid here: this one is worth 2 kan, of 12 points each. Doubled, that is 48 points from each opponent.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>در دستتان فقط روبان و پوچ هست. اینجا دستِ بد امتیاز می‌گیرد: این یکی ۲ کان می‌ارزد و هر کان ۱۲ امتیاز است. دو برابرش می‌شود ۴۸ امتیاز از هر حریف.</translation>
    </message>
    <message>
        <source>Capture all three, and you may stop the round. They are worth 7 kan: doubled, that is 168 points from each opponent. Play on!</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>هر سه را که جمع کنید می‌توانید استاپ کنید. ۷ کان می‌ارزند: دو برابرش می‌شود ۱۶۸ امتیاز از هر حریف. ادامه بدهید!</translation>
    </message>
    <message>
        <source>Whoever captures a yaku must stop or call sage.</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>هر که یاکو بسازد باید استاپ کند یا ساگه بگوید.</translation>
    </message>
    <message>
        <source>Forced out: what each of two pays, before the multiplier</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>خروج اجباری: پرداختی هر یک از دو نفر، بدون ضریب</translation>
    </message>
    <message>
        <source>Dealt set</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>ترکیب دست آغازین</translation>
    </message>
    <message>
        <source>Dealt junk hand</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>دست آغازین پوچ</translation>
    </message>
    <message>
        <source>Triplet</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>سه‌تایی</translation>
    </message>
    <message>
        <source>Three of a month.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>سه کارت هم‌ماه.</translation>
    </message>
    <message>
        <source>Standing triplet</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>سه‌تاییِ ایستاده</translation>
    </message>
    <message>
        <source>Three wisterias, irises or bush clovers, or the three paulownia junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>سه گلیسین، سه زنبق یا سه شبدر، یا سه پوچِ پالونیا.</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>سه جفت</translation>
    </message>
    <message>
        <source>Two triplets</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>دو سه‌تایی</translation>
    </message>
    <message>
        <source>Two triplets, one standing</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>دو سه‌تایی، یکی ایستاده</translation>
    </message>
    <message>
        <source>Triplet and two pairs</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>سه‌تایی و دو جفت</translation>
    </message>
    <message>
        <source>Two standing triplets</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>دو سه‌تاییِ ایستاده</translation>
    </message>
    <message>
        <source>One, two, four</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>یک، دو، چهار</translation>
    </message>
    <message>
        <source>Four of a month, a pair and a single card.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>چهار کارت هم‌ماه، یک جفت و یک کارت تک.</translation>
    </message>
    <message>
        <source>Four and three</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>چهار و سه</translation>
    </message>
    <message>
        <source>Four of a month, and a triplet.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>چهار کارت هم‌ماه و یک سه‌تایی.</translation>
    </message>
    <message>
        <source>Red hand</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>دست سرخ</translation>
    </message>
    <message>
        <source>Two or more ribbons, and the rest junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>دو روبان یا بیشتر، و بقیه پوچ.</translation>
    </message>
    <message>
        <source>One ribbon</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>تک‌روبان</translation>
    </message>
    <message>
        <source>The other six are junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>شش کارت دیگر پوچ‌اند.</translation>
    </message>
    <message>
        <source>One animal</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>تک‌حیوان</translation>
    </message>
    <message>
        <source>One bright</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>تک‌نور</translation>
    </message>
    <message>
        <source>All junk</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>همه پوچ</translation>
    </message>
    <message>
        <source>All eights</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>همه هشت</translation>
    </message>
    <message>
        <source>All three have 88: each pays the dealer 10 kan.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>هر سه نفر ۸۸ دارند: هر حریف ۱۰ کان به پخش‌کننده می‌پردازد.</translation>
    </message>
    <message>
        <source>Double eights</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>دو هشت</translation>
    </message>
    <message>
        <source>168 card points: each pays 10 kan, and 1 more for every point over.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>۱۶۸ امتیاز از کارت‌ها: هر حریف ۱۰ کان می‌پردازد، و برای هر امتیاز بیشتر ۱ کان دیگر.</translation>
    </message>
    <message>
        <source>Sixteen junk</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>شانزده پوچ</translation>
    </message>
    <message>
        <source>Willows count as junk. Each pays 12 kan, and 2 more for every card over.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>بیدها پوچ حساب می‌شوند. هر حریف ۱۲ کان می‌پردازد، و برای هر کارت بیشتر ۲ کان دیگر.</translation>
    </message>
    <message>
        <source>Diving</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>شیرجه</translation>
    </message>
    <message>
        <source>1 kan for capturing the whole month of a triplet that was shown.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>۱ کان برای جمع کردن هر چهار کارتِ ماهی که سه‌تایی‌اش نشان داده شده.</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>فرار</translation>
    </message>
    <message>
        <source>1 kan for 89 card points after a hand of junk with no bright.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>۱ کان برای ۸۹ امتیاز از کارت‌ها، بعد از دستِ پوچی که نور ندارد.</translation>
    </message>
    <message>
        <source>Sage</source>
        <comment>Hachi-Hachi&apos;s call to play on, said sah-geh</comment>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>ساگه</translation>
    </message>
    <message>
        <source>Crane, moon, phoenix</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>درنا، ماه، ققنوس</translation>
    </message>
    <message>
        <source>If anybody ends with 20 card points or less, the round is void.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>اگر امتیاز کارت‌های کسی در پایان ۲۰ یا کمتر باشد، دور باطل است.</translation>
    </message>
    <message>
        <source>If anybody captures all four willows, no yaku scores.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>اگر کسی هر چهار بید را جمع کند، هیچ یاکویی امتیاز ندارد.</translation>
    </message>
    <message>
        <source>Spring adds to the brights</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>جمع شدن بهار با نورها</translation>
    </message>
    <message>
        <source>When this is off, only the best of them counts.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>اگر خاموش باشد، فقط بهترینشان حساب می‌شود.</translation>
    </message>
    <message>
        <source>Fuke</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>فوکه</translation>
    </message>
    <message>
        <source>Rain cancels yaku</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>باطل شدن یاکوها با باران</translation>
    </message>
    <message>
        <source>Rain spoils the party</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>باران بزم را به هم می‌زند</translation>
    </message>
    <message>
        <source>Whoever captures the Rain Man scores no viewing and no drinking party.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>هر که مرد باران را بردارد، از یاکوهای تماشا و بزم امتیازی نمی‌گیرد.</translation>
    </message>
    <message>
        <source>Wild Lightning</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>آذرخشِ همه‌کاره</translation>
    </message>
    <message>
        <source>The Lightning takes any card but a willow, as in Mushi.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>آذرخش، مثل بازی موشی، هر کارتی جز بید را برمی‌دارد.</translation>
    </message>
    <message>
        <source>Points for junk</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>امتیاز پوچ‌ها</translation>
    </message>
    <message>
        <source>What each junk card is worth.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>هر کارت پوچ چقدر می‌ارزد.</translation>
    </message>
    <message>
        <source>Hand with two players</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>کارت‌های دست در بازی دونفره</translation>
    </message>
    <message>
        <source>With eight cards, each player ends with four turns of flips alone.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>با هشت کارت، هر بازیکن در چهار نوبت آخر فقط کارت رو می‌کند.</translation>
    </message>
    <message>
        <source>Sixteen yaku, paid by every opponent. A very poor pile voids the round.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>شانزده یاکو، با پرداخت همهٔ حریفان. اگر کسی خیلی کم جمع کند، دور باطل می‌شود.</translation>
    </message>
    <message>
        <source>By the book</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>طبق کتاب</translation>
    </message>
    <message>
        <source>Lower values for five brights and for whole months, and no void rounds.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>پنج نور و چهار کارت هم‌ماه امتیاز کمتری دارند و هیچ دوری باطل نمی‌شود.</translation>
    </message>
    <message>
        <source>Bakappana</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>باکاپانا</translation>
    </message>
    <message>
        <source>No yaku at all: only the card points count.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>یاکویی در کار نیست: فقط امتیاز کارت‌ها حساب می‌شود.</translation>
    </message>
    <message>
        <source>Yaku cancelled</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>یاکوها باطل شد</translation>
    </message>
    <message>
        <source>Some sets, called yaku, earn more. For the Moon with the Sake Cup, each opponent pays you 20.</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>بعضی ترکیب‌ها، به نام یاکو، امتیاز بیشتری می‌آورند. برای ماه کامل با جام ساکه، هر حریف ۲۰ امتیاز به شما می‌پردازد.</translation>
    </message>
    <message>
        <source>Take the Sake Cup with your Chrysanthemum.</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>جام ساکه را با داوودی‌تان بردارید.</translation>
    </message>
    <message>
        <source>The side panel shows which yaku each player can still make. Chase yours, and spoil theirs. Play on!</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>پنل کناری نشان می‌دهد هر بازیکن هنوز چه یاکوهایی می‌تواند بسازد. دنبال یاکوهای خودتان بروید و مال دیگران را خراب کنید. ادامه بدهید!</translation>
    </message>
    <message>
        <source>That is the whole game: take the richest cards first. Play on!</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>کل بازی همین است: اول باارزش‌ترین کارت‌ها را بردارید. ادامه بدهید!</translation>
    </message>
    <message>
        <source>Hana-awase</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>هانا-آواسه</translation>
    </message>
    <message>
        <source>Japan&apos;s plain matching game, with sixteen yaku to chase.</source>
        <extracomment>games/hanaawase/listing.py</extracomment>
        <translation>بازی سادهٔ ژاپنیِ جور کردن کارت‌ها، با شانزده یاکو.</translation>
    </message>
    <message>
        <source>Gives a clue: with all the tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>سرنخ می‌دهد: وقتی همهٔ ژتون‌ها هست، کسی نمی‌تواند کارت بسوزاند.</translation>
    </message>
    <message>
        <source>Points at {card}, which tells another player to play their newest unclued card first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>به {card} اشاره می‌کند تا بازیکن دیگری اول جدیدترین کارت بی‌سرنخش را بازی کند.</translation>
    </message>
    <message>
        <source>The team scored {score} of {top}. Expert bots score {experts} on the same deal.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>تیم {score} امتیاز از {top} گرفت. ربات‌های استاد با همین پخش {experts} امتیاز می‌گیرند.</translation>
    </message>
    <message>
        <source>Strike: {player} played {card}, which was already on its stack.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>خطا: {player} کارتِ {card} را بازی کرد که از قبل در ستونش بود.</translation>
    </message>
    <message>
        <source>Strike: {player} put {card} on the wrong stack.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>خطا: {player} کارتِ {card} را روی ستون اشتباه گذاشت.</translation>
    </message>
    <message>
        <source>Strike: {player} played {card} before {link}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>خطا: {player} کارتِ {card} را پیش از {link} بازی کرد.</translation>
    </message>
    <message>
        <source>The card was last clued at move {number}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>این کارت آخرین بار در حرکت {number} سرنخ گرفته بود.</translation>
    </message>
    <message>
        <source>No clue had touched the card.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>هیچ سرنخی شامل این کارت نشده بود.</translation>
    </message>
    <message>
        <source>{player} discarded {card}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} کارتِ {card} را سوزاند.</translation>
    </message>
    <message>
        <source>{player} could have saved it with a clue.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} می‌توانست با یک سرنخ نجاتش بدهد.</translation>
    </message>
    <message>
        <source>Move {number} leaves more than one {card} clued, and only one can be played.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>بعد از حرکت {number} بیش از یک کارتِ {card} سرنخ دارد، ولی فقط یکی را می‌شود بازی کرد.</translation>
    </message>
    <message numerus="yes">
        <source>The game ended here, which cost {n} points.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>بازی همین‌جا تمام شد و {n} امتیاز از دست رفت.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That left {n} points unplayed.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>به این ترتیب {n} امتیاز به دست نیامد.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game ended with {card} still in the deck.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>بازی وقتی تمام شد که {card} هنوز در دسته بود.</translation>
    </message>
    <message>
        <source>{player} could have played {card} from move {number} on.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} از حرکت {number} به بعد می‌توانست {card} را بازی کند.</translation>
    </message>
    <message>
        <source>{player} held {card}, but had no turn left once it was playable.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} کارتِ {card} را داشت، اما وقتی قابل بازی شد دیگر نوبتی نداشت.</translation>
    </message>
    <message>
        <source>Another copy was lost at move {number}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>نسخهٔ دیگری در حرکت {number} از دست رفت.</translation>
    </message>
    <message numerus="yes">
        <source>It was the last copy, which cost {n} points.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>آخرین نسخه بود و {n} امتیاز از دست رفت.</numerusform>
        </translation>
    </message>
    <message>
        <source>This clue means no more than it says.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>این سرنخ معنای پنهانی ندارد.</translation>
    </message>
    <message>
        <source>Another player would misread this clue, and play the wrong card.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>بازیکن دیگری این سرنخ را بد می‌فهمد و کارت اشتباه را بازی می‌کند.</translation>
    </message>
    <message>
        <source>This clue moves the chop: {player} keeps card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>این سرنخ دم تیغ را جابه‌جا می‌کند: {player} کارت {place} از چپ را نگه می‌دارد.</translation>
    </message>
    <message>
        <source>A prompt: {player} is to play card {place} from the left, which is clued already.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>تلنگر: {player} باید کارت {place} از چپ را که از قبل سرنخ دارد بازی کند.</translation>
    </message>
    <message>
        <source>A finesse: {player} is to play card {place} from the left blind.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>فینس: {player} باید کارت {place} از چپ را ندیده بازی کند.</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left, which would fail.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>این سرنخ به {player} می‌گوید کارت {place} از چپ را بازی کند، که خطا می‌شود.</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>این سرنخ به {player} می‌گوید کارت {place} از چپ را بازی کند.</translation>
    </message>
    <message>
        <source>This clue tells {player} that card {place} from the left is no longer needed.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>این سرنخ به {player} می‌گوید کارت {place} از چپ دیگر لازم نیست.</translation>
    </message>
    <message>
        <source>This clue tells {player} that card {place} from the left may be playable.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>این سرنخ به {player} می‌گوید کارت {place} از چپ شاید قابل بازی باشد.</translation>
    </message>
    <message>
        <source>This clue misleads {player} about card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>این سرنخ {player} را دربارهٔ کارت {place} از چپ گمراه می‌کند.</translation>
    </message>
    <message>
        <source>This clue tells {player} to keep card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>این سرنخ به {player} می‌گوید کارت {place} از چپ را نگه دارد.</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left once other cards have been played.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>این سرنخ به {player} می‌گوید کارت {place} از چپ را بعد از بازی شدن کارت‌های دیگر بازی کند.</translation>
    </message>
    <message>
        <source>These stacks can take a red 3, a blue 2, or a 1 of any other colour.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>روی این ستون‌ها ۳ قرمز، ۲ آبی یا ۱ از هر رنگ دیگر می‌نشیند.</translation>
    </message>
    <message>
        <source>It is also lost when the player to move has no card and no clue token.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>اگر بازیکنی در نوبتش نه کارتی داشته باشد و نه ژتونی، باز هم بازی را می‌بازید.</translation>
    </message>
    <message>
        <source>Strike number {count} ends the game, and the stacks still count.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>خطای شمارهٔ {count} بازی را تمام می‌کند و ستون‌ها همچنان حساب می‌شوند.</translation>
    </message>
    <message>
        <source>Strike number {count} ends the game with a score of 0.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>خطای شمارهٔ {count} بازی را با امتیاز ۰ تمام می‌کند.</translation>
    </message>
    <message>
        <source>A link can&apos;t hold the option {name}. Export a file instead.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>گزینهٔ {name} در پیوند ثبت‌شدنی نیست. به‌جایش فایل خروجی بگیرید.</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express this game: it always ends at the third strike.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>این بازی در hanab.live ثبت‌شدنی نیست: آنجا بازی همیشه با خطای سوم تمام می‌شود.</translation>
    </message>
    <message>
        <source>This link holds no game. Type /copy in the site&apos;s chat to get one that does.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>در این پیوند بازی‌ای نیست. برای گرفتن پیوند درست، در گفت‌وگوی سایت ‎/copy‎ را بنویسید.</translation>
    </message>
    <message>
        <source>The link is damaged: “{character}” doesn&apos;t belong in it.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>پیوند خراب است: «{character}» نباید در آن باشد.</translation>
    </message>
    <message>
        <source>The link is cut short: it should have three parts, with commas between them.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>پیوند ناقص است: باید سه بخش داشته باشد که با ویرگول جدا شده‌اند.</translation>
    </message>
    <message>
        <source>The link is damaged: it doesn&apos;t end with the number of a variant.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>پیوند خراب است: به شمارهٔ گونهٔ بازی ختم نمی‌شود.</translation>
    </message>
    <message>
        <source>The link is damaged: its deck isn&apos;t that of “{name}”.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>پیوند خراب است: دسته‌اش با «{name}» نمی‌خواند.</translation>
    </message>
    <message>
        <source>The link is damaged: a character of its moves is missing or wrong.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>پیوند خراب است: نویسه‌ای از حرکت‌هایش افتاده یا اشتباه است.</translation>
    </message>
    <message>
        <source>Each suit is worth 5 points. Clues touch a special suit in its own way, which the rules page shows.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>هر رنگ ۵ امتیاز دارد. سرنخ‌ها برای هر رنگ ویژه قاعدهٔ خودشان را دارند که در صفحهٔ قوانین آمده است.</translation>
    </message>
    <message>
        <source>Convention level</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>سطح قراردادها</translation>
    </message>
    <message>
        <source>How many of the H-Group&apos;s levels of conventions the bots expect people to know.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>ربات‌ها انتظار دارند بازیکنان چند سطح از قراردادهای «اچ‌گروپ» را بدانند.</translation>
    </message>
    <message>
        <source>Learnt from play</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>از روی بازی</translation>
    </message>
    <message>
        <source>Playing with all tokens</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>بازی کردن کارت وقتی ژتون‌ها کامل است</translation>
    </message>
    <message>
        <source>When this is off, a player must give a clue while the team has all its tokens.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>اگر خاموش باشد، وقتی تیم همهٔ ژتون‌ها را دارد باید سرنخ داد.</translation>
    </message>
    <message>
        <source>Score after the last strike</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>امتیاز پس از خطای آخر</translation>
    </message>
    <message>
        <source>The last strike always ends the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>خطای آخر همیشه بازی را تمام می‌کند.</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>همه یا هیچ</translation>
    </message>
    <message>
        <source>There is no last round. Finish every firework, or score 0: losing a last copy ends the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>دور آخری در کار نیست. همهٔ آتش‌بازی‌ها را کامل کنید یا ۰ بگیرید: از دست رفتن آخرین نسخه بازی را تمام می‌کند.</translation>
    </message>
    <message>
        <source>Clue tokens</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>ژتون‌های سرنخ</translation>
    </message>
    <message>
        <source>The team starts with this many, and can never have more.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>تیم با این تعداد شروع می‌کند و هرگز بیشتر نخواهد داشت.</translation>
    </message>
    <message>
        <source>This many strikes end the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>این تعداد خطا بازی را تمام می‌کند.</translation>
    </message>
    <message>
        <source>Card cycling</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>چرخش کارت‌ها</translation>
    </message>
    <message>
        <source>When you give a clue, your oldest card with no clue moves to the newest place.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>وقتی سرنخ می‌دهید، قدیمی‌ترین کارتِ بی‌سرنختان به جای جدیدترین کارت می‌رود.</translation>
    </message>
    <message>
        <source>You can&apos;t discard while the team has all its clue tokens.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>تا وقتی تیم همهٔ ژتون‌ها را دارد نمی‌توانید کارت بسوزانید.</translation>
    </message>
    <message>
        <source>While the team has all its clue tokens, you must give a clue.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>تا وقتی تیم همهٔ ژتون‌ها را دارد باید سرنخ بدهید.</translation>
    </message>
    <message>
        <source>Pace is the number of discards that the team can still afford. Near 0, give clues instead.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>مهلت یعنی تعداد کارت‌هایی که تیم هنوز می‌تواند بی‌ضرر بسوزاند. نزدیک ۰ که شد، به‌جایش سرنخ بدهید.</translation>
    </message>
    <message>
        <source>Efficiency is the number of cards played or usefully clued for each token spent.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>بازده یعنی تعداد کارت‌هایی که به ازای هر ژتونِ خرج‌شده بازی شده‌اند یا سرنخ مفید گرفته‌اند.</translation>
    </message>
    <message>
        <source>Look at the next player&apos;s chop first. If it is a last copy, save it before you play.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>اول به کارت دم تیغِ نفر بعد نگاه کنید. اگر آخرین نسخه است، پیش از بازی کردن نجاتش بدهید.</translation>
    </message>
    <message>
        <source>Prefer a clue that gets several cards played, and don&apos;t clue a card that you may hold yourself.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>سرنخی را ترجیح بدهید که چند کارت را به بازی برساند، و به کارتی که شاید خودتان هم داشته باشید سرنخ ندهید.</translation>
    </message>
    <message>
        <source>If a partner is about to misplay, a second clue on that card stops them.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>اگر یارتان در آستانهٔ خطاست، سرنخ دوم روی همان کارت جلویش را می‌گیرد.</translation>
    </message>
    <message>
        <source>When one more strike would end the game, play only what you are sure of.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>وقتی یک خطای دیگر بازی را تمام می‌کند، فقط کارتی را بازی کنید که از آن مطمئنید.</translation>
    </message>
    <message>
        <source>Your partner&apos;s oldest unclued card, the chop, is a 5. Save it with the clue “5”.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>قدیمی‌ترین کارت بی‌سرنخ یارتان، یعنی کارت دم تیغ، ۵ است. با سرنخ «۵» نجاتش بدهید.</translation>
    </message>
    <message>
        <source>The clue “2” on your chop is a save too. Keep that card until you know that it fits.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>سرنخ «۲» روی کارت دم تیغ شما هم برای نجات است. آن کارت را نگه دارید تا وقتی بدانید می‌نشیند.</translation>
    </message>
    <message>
        <source>The next card is now your chop. Nobody has saved it, so discard it.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>حالا کارت بعدی‌تان دم تیغ است. کسی نجاتش نداده، پس آن را بسوزانید.</translation>
    </message>
    <message>
        <source>Save clues</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>سرنخ نجات</translation>
    </message>
    <message>
        <source>Keep 5s, 2s and last copies from being discarded.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>نگذارید ۵ها، ۲ها و آخرین نسخه‌ها بسوزند.</translation>
    </message>
    <message>
        <source>This red 2 is playable, but its holder knows only that it is a 2.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>این ۲ قرمز قابل بازی است، اما صاحبش فقط می‌داند که ۲ است.</translation>
    </message>
    <message>
        <source>Give the other player the clue “red”. Their red 3 promises that the red 2 is clued already.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>به بازیکن دیگر سرنخ «قرمز» بدهید. ۳ قرمزِ او نشان می‌دهد که ۲ قرمز از قبل سرنخ دارد.</translation>
    </message>
    <message>
        <source>That is a prompt: one clue got two cards played.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>به این می‌گویند تلنگر: با یک سرنخ دو کارت بازی شد.</translation>
    </message>
    <message>
        <source>Prompts</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>تلنگر</translation>
    </message>
    <message>
        <source>Get a card played that is clued already.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>کاری کنید کارتی که از قبل سرنخ دارد بازی شود.</translation>
    </message>
    <message>
        <source>That clue points at a blue 2, and you see no blue 1. So it must be your newest card.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>این سرنخ به ۲ آبی اشاره می‌کند و شما ۱ آبی نمی‌بینید. پس ۱ آبی باید جدیدترین کارت خودتان باشد.</translation>
    </message>
    <message>
        <source>Play your newest card, though no clue has touched it.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>جدیدترین کارتتان را بازی کنید، هرچند هیچ سرنخی شاملش نشده است.</translation>
    </message>
    <message>
        <source>Now give one. The next player&apos;s newest unclued card is a red 1, so point at the red 2 with “red”.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>حالا نوبت شماست. جدیدترین کارت بی‌سرنخِ نفر بعد ۱ قرمز است، پس با سرنخ «قرمز» به ۲ قرمز اشاره کنید.</translation>
    </message>
    <message>
        <source>That is a finesse: a card was played with no clue of its own.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>به این می‌گویند فینس: کارتی بازی شد که خودش سرنخی نگرفته بود.</translation>
    </message>
    <message>
        <source>Finesses</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>فینس</translation>
    </message>
    <message>
        <source>Get a card played that has no clue.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>کاری کنید کارتی بی‌سرنخ بازی شود.</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the number of the present turn</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>نوبت</translation>
    </message>
    <message>
        <source>Pace</source>
        <comment>discards that the team can still afford</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>مهلت</translation>
    </message>
    <message>
        <source>Discards that the team can still afford</source>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>کارت‌هایی که تیم هنوز می‌تواند بسوزاند</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <comment>cards gained for each clue</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>بازده</translation>
    </message>
    <message>
        <source>Cards gained for each clue</source>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>کارت‌های به‌دست‌آمده با هر سرنخ</translation>
    </message>
    <message>
        <source>The last strike ends the show.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>خطای آخر نمایش را تمام می‌کند.</translation>
    </message>
    <message>
        <source>A last copy is lost, and with it the top score.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>آخرین نسخه از دست رفت و امتیاز کامل هم با آن.</translation>
    </message>
    <message>
        <source>The player to move has no card and no clue token.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>بازیکنی که نوبت اوست نه کارتی دارد و نه ژتونی.</translation>
    </message>
    <message>
        <source>Nothing more can be played.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>دیگر کارتی نمی‌نشیند.</translation>
    </message>
    <message>
        <source>Your turn. With all the tokens you must give a clue: pick a partner&apos;s card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>نوبت شماست. ژتون‌ها کامل است و باید سرنخ بدهید: کارت یارتان را انتخاب کنید.</translation>
    </message>
    <message>
        <source>Every 5 is a last copy, as is each card of the suit “{suit}”.</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>هر ۵ آخرین نسخه است، و همین‌طور هر کارتِ رنگ «{suit}».</translation>
    </message>
    <message>
        <source>Conventions that the bots read</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>قراردادهایی که ربات‌ها می‌فهمند</translation>
    </message>
    <message>
        <source>Points lost with last copies</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>امتیاز ازدست‌رفته با آخرین نسخه‌ها</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>رهاشده</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>the team&apos;s result</comment>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>امتیاز</translation>
    </message>
    <message numerus="yes">
        <source>{n} points short of “{rating}”</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>
            <numerusform>{n} امتیاز مانده تا «{rating}»</numerusform>
        </translation>
    </message>
    <message>
        <source>{score} of {top}</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>{score} از {top}</translation>
    </message>
    <message>
        <source>Mark chop and focus</source>
        <extracomment>games/hanabi/table/signs.py</extracomment>
        <translation>نشان دادن دم تیغ و کانون</translation>
    </message>
    <message>
        <source>Marks the card that each player would discard next, and the card that a new clue is about.</source>
        <extracomment>games/hanabi/table/signs.py</extracomment>
        <translation>کارتی را که هر بازیکن بار بعد می‌سوزاند، و کارتی را که سرنخ تازه دربارهٔ آن است، نشان می‌کند.</translation>
    </message>
    <message>
        <source>Score: {score}. Best possible: {best}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>امتیاز: {score}. سقف ممکن: {best}</translation>
    </message>
    <message>
        <source>Fireworks: {total}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>آتش‌بازی‌ها: {total}</translation>
    </message>
    <message>
        <source>Clue tokens: {count} of {most}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>ژتون سرنخ: {count} از {most}</translation>
    </message>
    <message>
        <source>Clues: {count}</source>
        <comment>tokens left</comment>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>سرنخ: {count}</translation>
    </message>
    <message>
        <source>Strikes: {count} of {most}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>خطا: {count} از {most}</translation>
    </message>
    <message numerus="yes">
        <source>{n} turns left</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>
            <numerusform>{n} نوبت مانده</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} cards in the deck</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>
            <numerusform>{n} کارت در دسته</numerusform>
        </translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>the draw pile</comment>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>دسته</translation>
    </message>
    <message>
        <source>The last card of the deck. It may be played blind</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>آخرین کارت دسته. می‌شود آن را ندیده بازی کرد</translation>
    </message>
    <message>
        <source>red</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>قرمز</translation>
    </message>
    <message>
        <source>yellow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>زرد</translation>
    </message>
    <message>
        <source>green</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>سبز</translation>
    </message>
    <message>
        <source>blue</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>آبی</translation>
    </message>
    <message>
        <source>purple</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>بنفش</translation>
    </message>
    <message>
        <source>teal</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>فیروزه‌ای</translation>
    </message>
    <message>
        <source>black</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>سیاه</translation>
    </message>
    <message>
        <source>rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>رنگین‌کمان</translation>
    </message>
    <message>
        <source>dark rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>رنگین‌کمان تیره</translation>
    </message>
    <message>
        <source>pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>صورتی</translation>
    </message>
    <message>
        <source>dark pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>صورتی تیره</translation>
    </message>
    <message>
        <source>white</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>سفید</translation>
    </message>
    <message>
        <source>gray</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>خاکستری</translation>
    </message>
    <message>
        <source>brown</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>قهوه‌ای</translation>
    </message>
    <message>
        <source>dark brown</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>قهوه‌ای تیره</translation>
    </message>
    <message>
        <source>omni</source>
        <comment>suit: every clue touches it</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>همه‌گیر</translation>
    </message>
    <message>
        <source>dark omni</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>همه‌گیر تیره</translation>
    </message>
    <message>
        <source>null</source>
        <comment>suit: no clue touches it</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>پوچ</translation>
    </message>
    <message>
        <source>dark null</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>پوچ تیره</translation>
    </message>
    <message>
        <source>muddy rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>رنگین‌کمان گِلی</translation>
    </message>
    <message>
        <source>cocoa rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>رنگین‌کمان کاکائویی</translation>
    </message>
    <message>
        <source>light pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>صورتی روشن</translation>
    </message>
    <message>
        <source>gray pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>صورتی خاکستری</translation>
    </message>
    <message numerus="yes">
        <source>{n} suits</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} رنگ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} suits, with {suit} (one of each)</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} رنگ، با {suit} (از هر کدام یکی)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} suits, with {suit}</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} رنگ، با {suit}</numerusform>
        </translation>
    </message>
    <message>
        <source>Every colour clue touches the suit “{suit}”, and no clue can name it.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>هر سرنخِ رنگ شامل «{suit}» هم می‌شود، اما خودِ آن را نمی‌شود سرنخ داد.</translation>
    </message>
    <message>
        <source>No colour clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>هیچ سرنخِ رنگی شامل «{suit}» نمی‌شود.</translation>
    </message>
    <message>
        <source>Every number clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>هر سرنخِ عدد شامل «{suit}» هم می‌شود.</translation>
    </message>
    <message>
        <source>No number clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>هیچ سرنخِ عددی شامل «{suit}» نمی‌شود.</translation>
    </message>
    <message>
        <source>The suit “{suit}” has only one of each card.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>رنگ «{suit}» از هر کارت فقط یکی دارد.</translation>
    </message>
    <message>
        <source>No conventions</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>بدون قرارداد</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <comment>of Hanabi&apos;s conventions</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>سطح {level}</translation>
    </message>
    <message>
        <source>{suit} {rank}</source>
        <comment>a card: red 3</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>{rank} {suit}</translation>
    </message>
    <message>
        <source>Give {player} the clue “{clue}”</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>دادن سرنخ «{clue}» به {player}</translation>
    </message>
    <message>
        <source>Play the last card of the deck blind</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>بازی کردن آخرین کارت دسته، ندیده</translation>
    </message>
    <message>
        <source>Discard card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>سوزاندن کارت {place} از چپ</translation>
    </message>
    <message>
        <source>Play card {place} from the left on the stack “{suit}”</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>بازی کردن کارت {place} از چپ روی ستون {suit}</translation>
    </message>
    <message>
        <source>Start a new stack with card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>شروع ستون تازه با کارت {place} از چپ</translation>
    </message>
    <message>
        <source>Play card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>بازی کردن کارت {place} از چپ</translation>
    </message>
    <message>
        <source>This run lays every card, and wins the round.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>با این رشته همهٔ کارت‌ها گذاشته می‌شود و دور را می‌برد.</translation>
    </message>
    <message>
        <source>Lays no more for now.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>فعلاً کارت دیگری نمی‌گذارد.</translation>
    </message>
    <message>
        <source>It keeps a wild card for a gap.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>یک کارت همه‌کاره برای جای خالی می‌ماند.</translation>
    </message>
    <message>
        <source>The opponent has passed on the month that it leaves wanted.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>بعدش ماهی لازم می‌شود که حریف قبلاً سر آن پاس داده است.</translation>
    </message>
    <message>
        <source>It wins the round in {chance:.0%} of the deals, against {other:.0%} for “{move}”.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>این کار در {chance:.0%} شبیه‌سازی‌ها دور را می‌برد و «{move}» در {other:.0%}.</translation>
    </message>
    <message>
        <source>The reason stays hidden until the round is over.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>دلیلش تا پایان دور پنهان می‌ماند.</translation>
    </message>
    <message>
        <source>Lays whatever follows.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>هر کارتی که بخورد می‌گذارد.</translation>
    </message>
    <message>
        <source>{player} has none of these months: {months}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>{player} هیچ‌کدام از این ماه‌ها را ندارد: {months}.</translation>
    </message>
    <message>
        <source>The pile</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>کپه</translation>
    </message>
    <message>
        <source>Month {month} is wanted</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>ماه {month} لازم است</translation>
    </message>
    <message>
        <source>Flipped</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>روشده</translation>
    </message>
    <message>
        <source>Three pines</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>سه کاج</translation>
    </message>
    <message>
        <source>Three wild cards</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>سه کارت همه‌کاره</translation>
    </message>
    <message>
        <source>The points that win the match.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>امتیاز لازم برای بردن بازی.</translation>
    </message>
    <message>
        <source>The deck, its months and its wild cards.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>دسته، ماه‌هایش و کارت‌های همه‌کاره‌اش.</translation>
    </message>
    <message>
        <source>Hiyoko</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>هیوکو</translation>
    </message>
    <message>
        <source>Poka</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>پوکا</translation>
    </message>
    <message>
        <source>One-two</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>یک-دو</translation>
    </message>
    <message>
        <source>On month 1 you may lay a pine, if you at once follow it with month 2.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>روی ماه ۱ می‌توانید کاج بگذارید، به شرطی که بلافاصله ماه ۲ را رویش بگذارید.</translation>
    </message>
    <message>
        <source>Who flips</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>چه کسی رو می‌کند</translation>
    </message>
    <message>
        <source>When nobody can follow.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>وقتی هیچ‌کس کارت مناسب ندارد.</translation>
    </message>
    <message>
        <source>The top card&apos;s owner</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>صاحب کارت رویی</translation>
    </message>
    <message>
        <source>Whoever passed first</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>کسی که اول پاس داده</translation>
    </message>
    <message>
        <source>Some hands win the round as they are dealt.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>بعضی دست‌ها همان موقع پخش، دور را می‌برند.</translation>
    </message>
    <message>
        <source>All out at once</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>تمام کردن یک‌جا</translation>
    </message>
    <message>
        <source>The points for laying all six cards in your first turn.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>امتیاز گذاشتن هر شش کارت در نوبت اول.</translation>
    </message>
    <message>
        <source>Nagoya&apos;s order of months, with ten cards that change their month.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>ترتیب ماه‌ها به رسم ناگویا، با ده کارت که ماهشان عوض می‌شود.</translation>
    </message>
    <message>
        <source>The simpler sister game: the usual months, three wild cards, and lucky hands.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>بازی هم‌خانواده و ساده‌تر: ماه‌های معمول، سه کارت همه‌کاره و دست‌های شانس.</translation>
    </message>
    <message>
        <source>You must lay a card if one follows.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>اگر کارت مناسب دارید باید بگذارید.</translation>
    </message>
    <message>
        <source>The rules allow no such move now.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>قوانین الان چنین حرکتی را اجازه نمی‌دهد.</translation>
    </message>
    <message>
        <source>That card doesn&apos;t follow. The lit months do.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>این کارت نمی‌خورد. ماه‌های روشن می‌خورند.</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>lay no card</comment>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>پاس</translation>
    </message>
    <message>
        <source>Four months have other numbers in this game: willow is 2, paulownia 6, peony 11 and plum 12. Go by the number in a card&apos;s corner.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>در این بازی شمارهٔ چهار ماه فرق دارد: بید ۲ است، پالونیا ۶، صدتومانی ۱۱ و آلو ۱۲. ملاک، عدد گوشهٔ کارت است.</translation>
    </message>
    <message>
        <source>Be the first to lay all your cards. Each must be of the month after the top card, and the ring shows which is wanted.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>زودتر از حریف همهٔ کارت‌هایتان را بگذارید. هر کارت باید از ماهِ بعد از کارت رویی باشد و حلقه نشان می‌دهد کدام ماه لازم است.</translation>
    </message>
    <message>
        <source>The top card is month 7. Lay your 8.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>کارت رویی ماه ۷ است. ۸ را بگذارید.</translation>
    </message>
    <message>
        <source>You may go on for as long as you can. Lay your 9.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>تا وقتی کارت مناسب دارید می‌توانید ادامه بدهید. ۹ را بگذارید.</translation>
    </message>
    <message>
        <source>You have no 10, but the Crane is wild. On top of the pile it counts as all its months, so your 3 can follow it.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>۱۰ ندارید، اما درنا همه‌کاره است. روی کپه، همهٔ ماه‌هایش را با هم دارد، پس می‌توانید ۳ را رویش بگذارید.</translation>
    </message>
    <message>
        <source>Each gets six cards, and one is flipped to start the pile. The dealer begins. Nobody ever draws.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>هر کس شش کارت می‌گیرد و یک کارت برای شروع کپه رو می‌شود. پخش‌کننده شروع می‌کند. هیچ‌کس کارت نمی‌کشد.</translation>
    </message>
    <message>
        <source>If you hold a card of the month after the top card, you must lay one. Then lay more in order, or stop. Month 1 follows month 12.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>اگر از ماهِ بعد از کارت رویی کارتی دارید، باید یکی بگذارید. بعد به ترتیب ادامه بدهید یا دست نگه دارید. بعد از ماه ۱۲، ماه ۱ می‌آید.</translation>
    </message>
    <message>
        <source>If you have none, you pass.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>اگر ندارید، پاس می‌دهید.</translation>
    </message>
    <message>
        <source>When your opponent passes on a card that you laid or flipped, you flip a new one from the stock.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>اگر حریف سر کارتی که شما گذاشته یا رو کرده‌اید پاس بدهد، کارت تازه‌ای از دسته رو می‌کنید.</translation>
    </message>
    <message>
        <source>When both have passed, whoever passed first flips a new card from the stock.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>وقتی هر دو پاس بدهند، آن که اول پاس داده کارت تازه‌ای از دسته رو می‌کند.</translation>
    </message>
    <message>
        <source>A wild card counts as all its months at once, both when it is laid and while it is on top.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>کارت همه‌کاره همهٔ ماه‌هایش را با هم دارد، چه موقع گذاشتن و چه وقتی روی کپه است.</translation>
    </message>
    <message>
        <source>Whoever lays their last card scores 1, and deals next. The first to reach {points} wins the match.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>هر کس آخرین کارتش را بگذارد ۱ امتیاز می‌گیرد و دور بعد پخش می‌کند. اولین کسی که به {points} امتیاز برسد بازی را می‌برد.</translation>
    </message>
    <message>
        <source>A quick race to lay your cards in month order.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>مسابقه‌ای سریع برای گذاشتن کارت‌ها به ترتیب ماه.</translation>
    </message>
    <message>
        <source>Only when flipped</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>فقط وقتی از دسته رو شوند</translation>
    </message>
    <message>
        <source>Out!</source>
        <comment>the last card is laid</comment>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>تمام!</translation>
    </message>
    <message>
        <source>{player} passes.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} پاس داد.</translation>
    </message>
    <message>
        <source>From the passes</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>آنچه از پاس‌ها پیداست</translation>
    </message>
    <message>
        <source>Another card would bust this hand with a chance of {chance:.0%}.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>با یک کارت دیگر، این دست به احتمال {chance:.0%} می‌سوزد.</translation>
    </message>
    <message>
        <source>By the cards drawn, the hand is bust with a chance of {bust:.0%}, and 13 or more with {high:.0%}.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>با توجه به کارت‌های کشیده‌شده، این دست به احتمال {bust:.0%} سوخته و به احتمال {high:.0%} دست‌کم ۱۳ است.</translation>
    </message>
    <message>
        <source>Kingo</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>کینگو</translation>
    </message>
    <message>
        <source>Four, five, six</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>چهار، پنج، شش</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a hand over the limit</comment>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>سوخته</translation>
    </message>
    <message>
        <source>Keeps a card</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>نگه داشتن کارت</translation>
    </message>
    <message>
        <source>Form</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>شیوهٔ بازی</translation>
    </message>
    <message>
        <source>Who plays against whom.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>چه کسی مقابل چه کسی بازی می‌کند.</translation>
    </message>
    <message>
        <source>All against all</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>همه مقابل هم</translation>
    </message>
    <message>
        <source>Each against the dealer</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>هر کس مقابل پخش‌کننده</translation>
    </message>
    <message>
        <source>When all play against all. Against the dealer, each stakes 1 to 10.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>وقتی همه مقابل هم بازی می‌کنند. مقابل پخش‌کننده هر کس ۱ تا ۱۰ ژتون می‌گذارد.</translation>
    </message>
    <message>
        <source>Lowest total to stand on</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>کمترین مجموع برای ماندن</translation>
    </message>
    <message>
        <source>Below it, a player must draw.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>با کمتر از آن باید کارت کشید.</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>آزاد</translation>
    </message>
    <message>
        <source>A bust pays double</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>دست سوخته دوبرابر می‌پردازد</translation>
    </message>
    <message>
        <source>When all play against all.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>وقتی همه مقابل هم بازی می‌کنند.</translation>
    </message>
    <message>
        <source>A bust is shown</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>رو شدن دست سوخته</translation>
    </message>
    <message>
        <source>At the showdown</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>در پایان دور</translation>
    </message>
    <message>
        <source>At once</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>بلافاصله</translation>
    </message>
    <message>
        <source>Special hands</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>دست‌های ویژه</translation>
    </message>
    <message>
        <source>Three fives pay triple, and four, five, six pays double.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>سه تا پنج سه‌برابر می‌برد و «چهار، پنج، شش» دوبرابر.</translation>
    </message>
    <message>
        <source>All against all, with every card hidden until the end.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>همه مقابل هم، و همهٔ کارت‌ها تا آخر پنهان.</translation>
    </message>
    <message>
        <source>Against the bank</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>مقابل بانکدار</translation>
    </message>
    <message>
        <source>Each plays the dealer, and the bank passes round.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>هر کس با پخش‌کننده بازی می‌کند و بانکداری می‌چرخد.</translation>
    </message>
    <message>
        <source>You may stake from 1 to {limit}.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>می‌توانید از ۱ تا {limit} ژتون بگذارید.</translation>
    </message>
    <message numerus="yes">
        <source>Yaku: {n} points</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>
            <numerusform>یاکو: {n} امتیاز</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules leave no choice with these cards.</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>با این کارت‌ها قوانین حق انتخابی نمی‌دهد.</translation>
    </message>
    <message>
        <source>Keep {card}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>نگه داشتن {card}</translation>
    </message>
    <message>
        <source>Stake {amount}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>شرط {amount} ژتونی</translation>
    </message>
    <message>
        <source>A card counts as its month, shown in its corner. Come as near to 15 as you dare: 16 or more is bust.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>ارزش هر کارت ماه آن است که در گوشه‌اش آمده. تا جایی که جرئت دارید به ۱۵ نزدیک شوید: با ۱۶ یا بیشتر می‌سوزید.</translation>
    </message>
    <message>
        <source>You have a 3, and everybody draws at least once. Draw.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>یک ۳ دارید و همه دست‌کم یک بار کارت می‌کشند. بکشید.</translation>
    </message>
    <message>
        <source>That makes 5. No card can bust you, so draw again.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>شد ۵. هیچ کارتی شما را نمی‌سوزاند، پس باز بکشید.</translation>
    </message>
    <message>
        <source>Fourteen! Almost any card would bust you now. Stand.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>چهارده! حالا تقریباً هر کارتی شما را می‌سوزاند. بمانید.</translation>
    </message>
    <message>
        <source>The others see only how many cards you drew, so even a bust stays secret until the showdown. Play on!</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>بقیه فقط می‌بینند چند کارت کشیده‌اید، پس حتی سوختن هم تا رو شدن دست‌ها پنهان می‌ماند. ادامه بدهید!</translation>
    </message>
    <message>
        <source>Here each player meets the dealer alone. You keep one of three cards, name a stake, and draw to at least 12.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>اینجا هر بازیکن تنها با پخش‌کننده روبه‌رو می‌شود. از سه کارت یکی را نگه می‌دارید، شرط می‌بندید و آن‌قدر می‌کشید تا دست‌کم به ۱۲ برسید.</translation>
    </message>
    <message>
        <source>A bust loses at once, and the dealer wins ties below 15. So stake little, and wait for your turn at the bank. Play on!</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>دست سوخته همان‌جا می‌بازد و تساوی زیر ۱۵ به نفع پخش‌کننده است. پس کم شرط ببندید و منتظر نوبت بانکداری‌تان باشید. ادامه بدهید!</translation>
    </message>
    <message>
        <source>In your turn you draw one card, and then more if you like, one at a time. At 15 or more your turn ends.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>در نوبتتان یک کارت می‌کشید و بعد اگر بخواهید یکی‌یکی بیشتر. با ۱۵ یا بیشتر نوبتتان تمام می‌شود.</translation>
    </message>
    <message>
        <source>You must draw while your total is below {total}.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>تا وقتی مجموعتان کمتر از {total} است باید بکشید.</translation>
    </message>
    <message>
        <source>Everybody keeps one of three cards, in secret. Each but the dealer then stakes 1 to 10.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>هر کس پنهانی یکی از سه کارت را نگه می‌دارد. بعد همه جز پخش‌کننده ۱ تا ۱۰ ژتون می‌گذارند.</translation>
    </message>
    <message>
        <source>Drawn cards lie face up. A bust loses its stake at once. The dealer draws last.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>کارت‌های کشیده‌شده روباز می‌مانند. دست سوخته همان‌جا شرطش را می‌بازد. پخش‌کننده آخر از همه می‌کشد.</translation>
    </message>
    <message>
        <source>Beat the dealer, and you win your stake. Equal hands pay nothing at 15, and lose below it. The bank then passes on.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>اگر از پخش‌کننده ببرید، به اندازهٔ شرطتان می‌گیرید. در تساوی روی ۱۵ کسی نمی‌پردازد و در تساوی کمتر از آن می‌بازید. بعد بانکداری به نفر بعد می‌رسد.</translation>
    </message>
    <message>
        <source>Everybody stakes {stake}, and gets one card face down. The dealer plays first.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>همه {stake} ژتون می‌گذارند و یک کارت روبسته می‌گیرند. پخش‌کننده اول بازی می‌کند.</translation>
    </message>
    <message>
        <source>The others see how many cards you drew, and nothing more.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>بقیه فقط می‌بینند چند کارت کشیده‌اید.</translation>
    </message>
    <message>
        <source>A bust is shown at once.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>دست سوخته بلافاصله رو می‌شود.</translation>
    </message>
    <message>
        <source>All hands turn up. The best takes every stake, and deals next. If all are bust, the cards are dealt again.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>همهٔ دست‌ها رو می‌شوند. صاحب بهترین دست همهٔ شرط‌ها را می‌برد و دور بعد پخش می‌کند. اگر همه بسوزند، دوباره پخش می‌شود.</translation>
    </message>
    <message>
        <source>A bust pays double.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>دست سوخته دوبرابر می‌پردازد.</translation>
    </message>
    <message>
        <source>Hands</source>
        <comment>the ranking of hands</comment>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>دست‌ها</translation>
    </message>
    <message>
        <source>Draw towards fifteen, and keep a straight face.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>تا پانزده بکشید و به روی خودتان نیاورید.</translation>
    </message>
    <message>
        <source>Then the highest total up to 15.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>بعد بالاترین مجموع تا ۱۵.</translation>
    </message>
    <message>
        <source>16 or more loses to any other hand.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>۱۶ یا بیشتر به هر دست دیگری می‌بازد.</translation>
    </message>
    <message>
        <source>Keep one of your three cards.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>یکی از سه کارتتان را نگه دارید.</translation>
    </message>
    <message>
        <source>Put counters on your hand, then place the bet.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>روی دستتان ژتون بگذارید و شرط را ثبت کنید.</translation>
    </message>
    <message>
        <source>Everybody draws at least once.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>همه دست‌کم یک بار کارت می‌کشند.</translation>
    </message>
    <message>
        <source>{player} holds the bank.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>{player} بانکدار است.</translation>
    </message>
    <message>
        <source>Everybody is bust: deal again</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>همه سوختند: پخش دوباره</translation>
    </message>
    <message>
        <source>A hand has at least two cards.</source>
        <extracomment>games/kingo/scorer.py</extracomment>
        <translation>هر دست حداقل دو کارت دارد.</translation>
    </message>
    <message>
        <source>Most calls of koi-koi in a round</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>بیشترین کوی‌کوی در یک دور</translation>
    </message>
    <message>
        <source>Going bust needs starting points above 0.</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>برای ورشکستگی، امتیاز آغازین باید بیشتر از صفر باشد.</translation>
    </message>
    <message>
        <source>A match to 50 must start below 50 points.</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>بازیِ تا ۵۰ باید با کمتر از ۵۰ امتیاز شروع شود.</translation>
    </message>
    <message>
        <source>Call koi-koi</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>اعلام کوی‌کوی</translation>
    </message>
    <message>
        <source>Capture cards to make a yaku, a scoring set. Then stop and score it, or play on for more.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>کارت جمع کنید تا یاکو، یعنی ترکیب امتیازدار، بسازید. بعد استاپ کنید و امتیازش را بگیرید، یا به امید امتیاز بیشتر ادامه دهید.</translation>
    </message>
    <message>
        <source>The Sake Cup makes the quickest yaku: it needs only the Moon or the Curtain.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>جام ساکه سریع‌ترین یاکو را می‌سازد: فقط ماه کامل یا پرده را لازم دارد.</translation>
    </message>
    <message>
        <source>Junk adds up. Ten cards make a small yaku, which is enough to end an opponent&apos;s koi-koi.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>پوچ‌ها هم روی هم جمع می‌شوند. ده کارت یاکوی کوچکی می‌سازد که برای ناکام گذاشتن کوی‌کویِ حریف کافی است.</translation>
    </message>
    <message>
        <source>At 5 or 6 points a call is most tempting, because 7 score double.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>با ۵ یا ۶ امتیاز، کوی‌کوی از همیشه وسوسه‌انگیزتر است، چون ۷ امتیاز دوبرابر حساب می‌شود.</translation>
    </message>
    <message>
        <source>A card may serve several yaku, but only the best yaku of brights counts.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>هر کارت می‌تواند در چند یاکو بیاید، اما از یاکوهای نور فقط بهترینش حساب می‌شود.</translation>
    </message>
    <message>
        <source>Each further animal, ribbon or junk card adds a point.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>هر حیوان، روبان یا پوچِ بیشتر یک امتیاز اضافه می‌کند.</translation>
    </message>
    <message>
        <source>Each further ribbon or junk card adds a point.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>هر روبان یا پوچِ بیشتر یک امتیاز اضافه می‌کند.</translation>
    </message>
    <message>
        <source>A set of three animals or ribbons gains a point for each other card of its kind, and replaces the yaku for five.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>ترکیب سه‌تاییِ حیوان یا روبان با هر کارت دیگر از همان نوع یک امتیاز بیشتر می‌گیرد و جای یاکوی پنج‌تایی می‌نشیند.</translation>
    </message>
    <message>
        <source>Both ribbon sets together earn a bonus of {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>داشتن هر دو ترکیب روبان {points} امتیاز پاداش دارد.</translation>
    </message>
    <message>
        <source>After your own call, each viewing yaku is worth {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>بعد از کوی‌کوی خودتان، هر یاکوی تماشا {points} امتیاز دارد.</translation>
    </message>
    <message>
        <source>The Sake Cup counts as an animal and as junk.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>جام ساکه هم حیوان حساب می‌شود و هم پوچ.</translation>
    </message>
    <message>
        <source>If the cards run out, nobody scores.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>اگر کارت‌ها تمام شود، کسی امتیاز نمی‌گیرد.</translation>
    </message>
    <message>
        <source>If the cards run out, the dealer scores {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>اگر کارت‌ها تمام شود، پخش‌کننده {points} امتیاز می‌گیرد.</translation>
    </message>
    <message>
        <source>If the cards run out, the better yaku win. If there are none, the dealer scores {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>اگر کارت‌ها تمام شود، یاکوی بهتر می‌برد. اگر یاکویی نباشد، پخش‌کننده {points} امتیاز می‌گیرد.</translation>
    </message>
    <message>
        <source>Whenever a turn raises your yaku, you choose. Stop, and you win the round and score them. Call koi-koi, and play goes on until either player&apos;s yaku rise again.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>هر بار که امتیاز یاکوهایتان بالا برود، انتخاب با شماست. اگر استاپ کنید، دور را می‌برید و امتیازشان را می‌گیرید. اگر «کوی‌کوی» بگویید، بازی ادامه دارد تا امتیاز یاکوهای یکی از دو نفر باز بالا برود.</translation>
    </message>
    <message>
        <source>Only the player who stops scores. On your last turn, a rise stops the round by itself.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>فقط کسی که استاپ کند امتیاز می‌گیرد. در نوبت آخرتان، بالا رفتن امتیاز خودبه‌خود دور را تمام می‌کند.</translation>
    </message>
    <message>
        <source>The Rain Man is the weakest bright. He doesn&apos;t count toward three brights, only toward four or five.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>مرد باران ضعیف‌ترین نور است. در سه نور حساب نمی‌شود، فقط در چهار یا پنج نور.</translation>
    </message>
    <message>
        <source>Only the three poetry ribbons and the three blue ribbons make sets. Any five ribbons score 1.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>فقط سه روبان شعر و سه روبان آبی ترکیب جداگانه دارند. هر پنج روبان، هر چه باشد، ۱ امتیاز دارد.</translation>
    </message>
    <message>
        <source>A yaku! You could stop and score {points}. But more is within reach, and your opponent is far from any. Call koi-koi to play on.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>یاکو! می‌توانید استاپ کنید و {points} امتیاز بگیرید. اما امتیاز بیشتری در دسترس است و حریف تا یاکو خیلی فاصله دارد. کوی‌کوی بگویید و ادامه بدهید.</translation>
    </message>
    <message>
        <source>That makes {points}. If your opponent stopped first, you would get nothing. Stop.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>شد {points} امتیاز. اگر حریف زودتر استاپ کند، چیزی نمی‌گیرید. استاپ کنید.</translation>
    </message>
    <message>
        <source>As a fourth bright, the Rain Man does count. Capture him now.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>مرد باران به‌عنوان نور چهارم حساب می‌شود. حالا برش دارید.</translation>
    </message>
    <message>
        <source>You have two brights, and can take either of two more. Choose the Phoenix.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>دو نور دارید و می‌توانید یکی از دو نور دیگر را بردارید. ققنوس را انتخاب کنید.</translation>
    </message>
    <message>
        <source>You hold all the other willows, so your opponent can&apos;t take the Rain Man. Call koi-koi.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>بقیهٔ بیدها همه دست شماست، پس حریف نمی‌تواند مرد باران را بردارد. کوی‌کوی بگویید.</translation>
    </message>
    <message>
        <source>Four brights with the Rain Man are worth {rainy}, and four without him {dry}. Stop or play on: you choose.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>چهار نور با مرد باران {rainy} امتیاز دارد و بدون او {dry} امتیاز. استاپ یا ادامه: انتخاب با شماست.</translation>
    </message>
    <message>
        <source>The Rain Man</source>
        <comment>title of a lesson</comment>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>مرد باران</translation>
    </message>
    <message>
        <source>The flip brought your third poetry ribbon. Take it, and you have a yaku.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>کارت روشده سومین روبان شعرتان را آورد. آن را بردارید تا یاکو بسازید.</translation>
    </message>
    <message>
        <source>Calls of koi-koi</source>
        <extracomment>games/koikoi/scorer.py</extracomment>
        <translation>تعداد کوی‌کوی</translation>
    </message>
    <message>
        <source>Junk scores nothing by itself. Use it to capture brights and animals.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>پوچ به‌تنهایی امتیازی ندارد. با آن نورها و حیوان‌ها را بردارید.</translation>
    </message>
    <message>
        <source>A yak of a whole month needs its junk too. One capture in that month spoils it for others.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>یاکی که هر چهار کارت یک ماه را می‌خواهد، پوچ‌هایش را هم لازم دارد. یک بار برداشتن از آن ماه، آن را برای دیگران خراب می‌کند.</translation>
    </message>
    <message>
        <source>Every opponent pays for a yak, so the more players there are, the more it is worth.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>برای یاک همهٔ حریف‌ها می‌پردازند، پس هر چه بازیکنان بیشتر باشند ارزشش بیشتر است.</translation>
    </message>
    <message>
        <source>If two yak are against you, a third one cancels them all, whoever makes it.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>اگر حریف‌ها دو یاک دارند، یاک سوم همه را باطل می‌کند، هر که آن را بسازد.</translation>
    </message>
    <message>
        <source>The Moon can wait for you. Your opponent may hold a pine, so take the Crane.</source>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>ماه کامل منتظرتان می‌ماند. شاید حریف کاج داشته باشد، پس درنا را بردارید.</translation>
    </message>
    <message>
        <source>The Moon and the Geese are still yours. Take them on turns when you have nothing better.</source>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>ماه کامل و غازها هنوز مال شما هستند. در نوبت‌هایی که حرکت بهتری ندارید برشان دارید.</translation>
    </message>
    <message>
        <source>Safe cards</source>
        <comment>title of a lesson</comment>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>کارت‌های امن</translation>
    </message>
    <message>
        <source>Spoil a set</source>
        <comment>title of a lesson</comment>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>خراب کردن ترکیب</translation>
    </message>
    <message>
        <source>Before every move, look at what your opponents lack. One card of a set in your pile spoils it.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>پیش از هر حرکت ببینید حریف‌ها چه کم دارند. یک کارت از ترکیب که پیش شما باشد، آن ترکیب خراب می‌شود.</translation>
    </message>
    <message>
        <source>When you can see all four cards of a month, nobody else holds one. Take contested cards first.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>وقتی هر چهار کارت یک ماه را می‌بینید، هیچ‌کدام دست دیگران نیست. اول کارت‌هایی را بردارید که سرشان رقابت است.</translation>
    </message>
    <message>
        <source>Your opponent has two cards of this set, and the third lies on the field: {card}.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>حریف دو کارت از این ترکیب را دارد و سومی روی زمین است: {card}.</translation>
    </message>
    <message>
        <source>A bright is on offer, but the set is worth more. Take the card that they lack.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>می‌توانید یک نور بردارید، اما ترکیب بیشتر می‌ارزد. کارتی را بردارید که حریف کم دارد.</translation>
    </message>
    <message>
        <source>Choosing a card</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>انتخاب کارت</translation>
    </message>
    <message>
        <source>If you must discard, choose a month whose good cards are gone, or one of a pair that you hold.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>اگر مجبورید کارتی زمین بگذارید، ماهی را انتخاب کنید که کارت‌های خوبش رفته، یا یکی از جفتی را که در دست دارید.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>استراتژی</translation>
    </message>
    <message>
        <source>What to aim for</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>دنبال چه باشید</translation>
    </message>
    <message>
        <source>Play on when your next points are safe and every opponent is at least two cards from winning.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>وقتی ادامه بدهید که امتیاز بعدی‌تان قطعی است و هر حریف دست‌کم دو کارت تا برد فاصله دارد.</translation>
    </message>
    <message>
        <source>Stop when an opponent lacks only one card, or when you have few turns left.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>وقتی حریفی فقط یک کارت کم دارد، یا نوبت‌های کمی برایتان مانده، استاپ کنید.</translation>
    </message>
    <message>
        <source>Late in a match, look at the totals: take a small win if you lead, and risk more if you trail.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>اواخر بازی به جمع امتیازها نگاه کنید: اگر جلویید به برد کوچک قانع شوید و اگر عقبید بیشتر خطر کنید.</translation>
    </message>
    <message>
        <source>Who dealt?</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>چه کسی پخش کرد؟</translation>
    </message>
    <message>
        <source>Who stopped?</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>چه کسی استاپ کرد؟</translation>
    </message>
    <message>
        <source>Exactly three players must take part in the round.</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>دقیقاً سه بازیکن باید در دور شرکت کنند.</translation>
    </message>
    <message>
        <source>Card points that are in nobody&apos;s pile</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>امتیاز کارت‌هایی که پیش هیچ‌کس نیست</translation>
    </message>
    <message>
        <source>Each opponent loses {points}.</source>
        <extracomment>kits/fishing/table/animation.py</extracomment>
        <translation>هر حریف {points} امتیاز از دست می‌دهد.</translation>
    </message>
    <message>
        <source>A yaku takes points from each opponent.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>هر یاکو از امتیاز همهٔ حریف‌ها کم می‌کند.</translation>
    </message>
    <message>
        <source>Play your joker, or lay a card on the field.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>جوکرتان را بازی کنید، یا کارتی روی زمین بگذارید.</translation>
    </message>
    <message>
        <source>This card captures nothing. Lay it on the field, or choose a marked one.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>این کارت چیزی برنمی‌دارد. آن را روی زمین بگذارید یا کارتی علامت‌دار انتخاب کنید.</translation>
    </message>
    <message>
        <source>Put it on the field, where it will stay.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>آن را روی زمین بگذارید؛ همان‌جا می‌ماند.</translation>
    </message>
    <message>
        <source>Long before they had cards, Japan&apos;s courtiers played at matching clam shells. A full set had 360 pairs, and in time both halves of a shell were painted with the same scene.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>درباریان ژاپن خیلی پیش از آمدن کارت، با جور کردن صدف‌ها بازی می‌کردند. یک دست کامل ۳۶۰ جفت داشت و کم‌کم روی هر دو نیمهٔ صدف یک صحنه را نقاشی کردند.</translation>
    </message>
    <message>
        <source>Portuguese ships brought playing cards in the 16th century: 48 of them, in four suits of twelve. Japan made its own, and called them karuta, from the Portuguese carta.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>کشتی‌های پرتغالی در قرن شانزدهم میلادی ورق بازی را آوردند: ۴۸ کارت، در چهار خال دوازده‌تایی. ژاپنی‌ها ورق خودشان را ساختند و آن را، از واژهٔ پرتغالی «کارتا»، «کاروتا» نامیدند.</translation>
    </message>
    <message>
        <source>People gambled with them, and in 1648 the shogun&apos;s government banned them. Whenever a new design grew popular it was banned in turn, and the makers drew another.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>مردم با آن‌ها قمار می‌کردند و حکومت شوگون در سال ۱۶۴۸ میلادی ممنوعشان کرد. هر طرح تازه‌ای که باب می‌شد آن را هم ممنوع می‌کردند و سازندگان طرح دیگری می‌کشیدند.</translation>
    </message>
    <message>
        <source>The flower cards turned four suits of twelve into twelve months of four, with no numbers at all. By 1816 they too were listed as a forbidden tool of gambling.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>کارت‌های گل، چهار خال دوازده‌تایی را به دوازده ماه چهارتایی تبدیل کردند، بی هیچ عددی. تا سال ۱۸۱۶ میلادی آن‌ها هم در فهرست ابزارهای ممنوع قمار آمده بودند.</translation>
    </message>
    <message>
        <source>Hana means both flower and nose. It is said that gamblers rubbed their noses to ask for a game, and that this is why the tengu, a long-nosed spirit, appears on boxes of cards.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>«هانا» هم یعنی گل و هم یعنی بینی. می‌گویند قماربازها برای دعوت به بازی بینی‌شان را می‌مالیدند و برای همین است که تِنگو، موجود افسانه‌ای بینی‌دراز، روی جعبهٔ کارت‌ها دیده می‌شود.</translation>
    </message>
    <message>
        <source>In Oicho-Kabu only the last digit of a total counts, so 8, 9 and 3 make nothing. Read as ya-ku-za, that worthless hand gave Japan&apos;s gangsters their name.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>در اویچو-کابو فقط رقم آخر مجموع حساب می‌شود، پس ۸ و ۹ و ۳ می‌شود هیچ. این دست بی‌ارزش «یا-کو-زا» خوانده می‌شود و نام تبهکاران ژاپن از همین آمده است.</translation>
    </message>
    <message>
        <source>The ban ended in 1886. Three years later Fusajiro Yamauchi began to sell handmade flower cards in Kyoto. His firm is Nintendo, and it still makes them.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>ممنوعیت در سال ۱۸۸۶ میلادی برداشته شد. سه سال بعد فوساجیرو یامائوچی در کیوتو فروش کارت‌های گلِ دست‌ساز را آغاز کرد. شرکت او همان نینتندو است که هنوز هم این کارت‌ها را می‌سازد.</translation>
    </message>
    <message>
        <source>Shells and ships</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>صدف‌ها و کشتی‌ها</translation>
    </message>
    <message>
        <source>Banned again and again</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>ممنوعیت پشت ممنوعیت</translation>
    </message>
    <message>
        <source>Gamblers</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>قماربازها</translation>
    </message>
    <message>
        <source>The ribbons are strips of paper for poems. Those of pine and plum read akayoroshi, which may mean “clearly good”. The cherry&apos;s names Yoshino, a place famous for its blossom.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>روبان‌ها نوارهایی کاغذی برای نوشتن شعرند. روی روبان کاج و آلو نوشته «آکایوروشی»، که شاید یعنی «آشکارا نیکو». روی روبان گیلاس نام یوشینو آمده، جایی که به شکوفه‌هایش مشهور است.</translation>
    </message>
    <message>
        <source>The Rain Man is the calligrapher Ono no Michikaze. Close to giving up, he watched a frog miss a willow branch seven times and reach it on the eighth.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>مرد باران همان اونو نو میچیکازهٔ خوشنویس است. چیزی نمانده بود تسلیم شود که دید قورباغه‌ای هفت بار به شاخهٔ بید نرسید و بار هشتم رسید.</translation>
    </message>
    <message>
        <source>What the pictures say</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>تصویرها چه می‌گویند</translation>
    </message>
    <message>
        <source>Merchants from Tsushima are said to have brought the cards to Korea after it opened to Japanese trade in 1876. There they became hwatu, the battle of flowers.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>می‌گویند پس از آنکه کره در سال ۱۸۷۶ میلادی به روی تجارت با ژاپن باز شد، بازرگانان تسوشیما کارت‌ها را به آنجا بردند. آنجا نامشان شد هواتو، یعنی نبرد گل‌ها.</translation>
    </message>
    <message>
        <source>Hwatu are made of plastic, mark their brights, and swap the months of willow and paulownia.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>کارت‌های هواتو پلاستیکی‌اند، نورهایشان نشان دارد و ماه بید و پالونیا در آن‌ها جابه‌جا شده است.</translation>
    </message>
    <message>
        <source>Echigo&apos;s cards are overpainted in gold and silver, and Awa&apos;s show the number of their month. The deck for Mushi, a game of the Osaka region, leaves out peony and bush clover.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>کارت‌های اچیگو با طلایی و نقره‌ای رنگ‌آمیزی شده‌اند و کارت‌های آوا شمارهٔ ماهشان را دارند. دستهٔ موشی، بازی‌ای از ناحیهٔ اوساکا، صدتومانی و شبدر ندارد.</translation>
    </message>
    <message>
        <source>In 2000 the maker Matsui Tengudō added two suits for a game of four: lotus with a dragon, and bamboo with a tiger. The games here do not use them.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>در سال ۲۰۰۰ میلادی کارگاه ماتسویی تنگودو دو خال برای بازی چهارنفره افزود: نیلوفر آبی با اژدها و بامبو با ببر. در بازی‌های اینجا از آن‌ها استفاده نمی‌شود.</translation>
    </message>
    <message>
        <source>The way to Korea</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>راه کره</translation>
    </message>
    <message>
        <source>Regional decks</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>دسته‌های محلی</translation>
    </message>
    <message>
        <source>Most games with these cards descend from Mekuri, a fishing game of the 18th century.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>بیشتر بازی‌های این کارت‌ها از مِکوری آمده‌اند، بازی‌ای پاسورمانند از قرن هجدهم میلادی.</translation>
    </message>
    <message>
        <source>In the betting games a card stands for the number of its month.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>در بازی‌های شرطی، ارزش هر کارت شمارهٔ ماه آن است.</translation>
    </message>
    <message>
        <source>It isn&apos;t a link to a game that cardtable reads.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>این پیوندِ بازی‌ای نیست که cardtable بتواند بخواند.</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>of captured cards</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>کارت‌های جمع‌شده</translation>
    </message>
    <message>
        <source>Evening</source>
        <comment>its score</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>امشب</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>استفاده از این قوانین</translation>
    </message>
    <message>
        <source>Crib sheet…</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>برگهٔ راهنما…</translation>
    </message>
    <message>
        <source>Add all the other cards</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>افزودن بقیهٔ کارت‌ها</translation>
    </message>
    <message>
        <source>Add to the evening&apos;s score</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>افزودن به امتیاز امشب</translation>
    </message>
    <message>
        <source>New evening</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>شب تازه</translation>
    </message>
    <message>
        <source>The evening&apos;s score will be erased. The names stay.</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>امتیازهای امشب پاک می‌شود. نام‌ها می‌مانند.</translation>
    </message>
    <message>
        <source>Take back the last round</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>پس گرفتن دور آخر</translation>
    </message>
    <message>
        <source>{payer} pays {payee}</source>
        <extracomment>ui/pages/cards/counter_round.py</extracomment>
        <translation>{payer} به {payee} می‌پردازد</translation>
    </message>
    <message>
        <source>New here?</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>تازه‌واردید؟</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>آموزش {game}</translation>
    </message>
    <message>
        <source>Meet your opponents</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>آشنایی با حریفان</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>button: start a match</comment>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>شروع بازی</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>بازگشت به میز</translation>
    </message>
    <message>
        <source>Turned off</source>
        <extracomment>ui/pages/setup/differences.py</extracomment>
        <translation>خاموش</translation>
    </message>
    <message>
        <source>Different from the standard rules</source>
        <extracomment>ui/pages/setup/differences.py</extracomment>
        <translation>تفاوت‌ها با قوانین استاندارد</translation>
    </message>
    <message>
        <source>Play better</source>
        <extracomment>ui/pages/setup/lessons.py</extracomment>
        <translation>بهتر بازی کنید</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>پیوند کپی شد.</translation>
    </message>
    <message>
        <source>The link is copied. It shows every hidden card, so this match now counts as assisted.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>پیوند کپی شد. همهٔ کارت‌های پنهان را نشان می‌دهد، پس این بازی از حالا «با کمک» به حساب می‌آید.</translation>
    </message>
    <message>
        <source>marked as useful now</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>علامت خورده که الان به کار می‌آید</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>حل شد!</translation>
    </message>
    <message>
        <source>Buttons: {names}</source>
        <comment>read aloud</comment>
        <extracomment>ui/table/narrator.py</extracomment>
        <translation>دکمه‌ها: {names}</translation>
    </message>
    <message>
        <source>Copy as a link</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>کپی به‌صورت پیوند</translation>
    </message>
    <message>
        <source>Trader</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>تاجر</translation>
    </message>
    <message>
        <source>{count} min</source>
        <comment>minutes</comment>
        <extracomment>ui/widgets/tiles.py</extracomment>
        <translation>{count} دقیقه</translation>
    </message>
    <message>
        <source>Lucky hands</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>دست‌های شانس</translation>
    </message>
    <message>
        <source>The match</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>کل بازی</translation>
    </message>
    <message>
        <source>The players take turns to deal.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>بازیکنان به نوبت پخش می‌کنند.</translation>
    </message>
    <message>
        <source>The first player starts with {start} points, wins on reaching {target}, and loses at 0.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>بازیکن اول با {start} امتیاز شروع می‌کند، با رسیدن به {target} می‌برد و با صفر می‌بازد.</translation>
    </message>
    <message>
        <source>Drag your Silver Grass onto the Moon, or click one and then the other.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>نی نقره‌ای‌تان را روی ماه کامل بکشید، یا اول روی این و بعد روی آن بزنید.</translation>
    </message>
    <message>
        <source>Cards score only in sets, called yaku. These three brights make one, and you have the first.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>کارت‌ها فقط در ترکیب‌هایی به نام یاکو امتیاز می‌آورند. این سه نور یک یاکو می‌سازند و اولی را دارید.</translation>
    </message>
    <message>
        <source>Two cards match your Cherry, so you choose. Put it on the Curtain.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>دو کارت با گیلاس شما جور است، پس انتخاب با شماست. آن را روی پرده بگذارید.</translation>
    </message>
    <message>
        <source>You may play a card that matches nothing. Lay your Iris on the field.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>کارتی را هم که با چیزی جور نیست می‌توانید بازی کنید. زنبقتان را روی زمین بگذارید.</translation>
    </message>
    <message>
        <source>Lucky! The flip was the Bridge, of the same month, and it captured your Iris.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>چه شانسی! کارت روشده پل بود، از همان ماه، و زنبقتان را برداشت.</translation>
    </message>
    <message>
        <source>Now take the Crane with your Pine, for your third bright.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>حالا با کاجتان درنا را بردارید تا سومین نورتان شود.</translation>
    </message>
    <message>
        <source>The Sake Cup makes a yaku with the Moon, and another with the Curtain. Take it.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>جام ساکه با ماه کامل یک یاکو می‌سازد و با پرده یکی دیگر. آن را بردارید.</translation>
    </message>
    <message>
        <source>That makes 15, and 7 or more score double. If your opponent stopped first, you would get nothing. Stop.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>شد ۱۵ امتیاز، و ۷ یا بیشتر دوبرابر حساب می‌شود. اگر حریف زودتر استاپ کند، چیزی نمی‌گیرید. استاپ کنید.</translation>
    </message>
    <message>
        <source>That is the whole game. The side panel shows which yaku each of you can still make. Play on!</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>کل بازی همین است. پنل کناری نشان می‌دهد هر کدامتان هنوز چه یاکوهایی می‌توانید بسازید. ادامه بدهید!</translation>
    </message>
    <message>
        <source>The players must start with the same points.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>بازیکنان باید با امتیاز برابر شروع کنند.</translation>
    </message>
    <message>
        <source>Round {number} can&apos;t begin here.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>دور {number} نمی‌تواند از اینجا شروع شود.</translation>
    </message>
    <message>
        <source>Round {number} has four of a month together, and must be dealt again.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>در دور {number} چهار کارت یک ماه با هم آمده و باید دوباره پخش شود.</translation>
    </message>
    <message>
        <source>Round {number} has the wrong dealer.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>پخش‌کنندهٔ دور {number} اشتباه است.</translation>
    </message>
    <message>
        <source>The round is already over.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>این دور تمام شده است.</translation>
    </message>
    <message>
        <source>The turn before made a yaku, and needs a call.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>نوبت قبل یاکو ساخته و اعلام لازم دارد.</translation>
    </message>
    <message>
        <source>The flipped card isn&apos;t the top card of the stock.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>کارت روشده همان کارت روی دسته نیست.</translation>
    </message>
    <message>
        <source>The recorded captures aren&apos;t those that the rules give.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>کارت‌های برداشته‌شده در فایل با قوانین نمی‌خواند.</translation>
    </message>
    <message>
        <source>The rules offer no call after this turn.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>طبق قوانین، بعد از این نوبت اعلامی در کار نیست.</translation>
    </message>
    <message>
        <source>Round {round}, turn {turn}: {reason}</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>دور {round}، نوبت {turn}: {reason}</translation>
    </message>
    <message>
        <source>Deal again</source>
        <comment>house rule</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>پخش دوباره</translation>
    </message>
    <message>
        <source>Play on</source>
        <comment>house rule</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>ادامهٔ بازی</translation>
    </message>
    <message>
        <source>Wins {points} points</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>برد با {points} امتیاز</translation>
    </message>
    <message>
        <source>Points for this yaku; 0 leaves it out.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>امتیاز این یاکو؛ صفر یعنی حذف آن.</translation>
    </message>
    <message>
        <source>Purse: turn 10 points into 50</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>کیسه: از ۱۰ امتیاز به ۵۰</translation>
    </message>
    <message>
        <source>Starting points</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>امتیاز آغازین</translation>
    </message>
    <message>
        <source>Each player&apos;s total before round 1.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>مجموع هر بازیکن پیش از دور اول.</translation>
    </message>
    <message>
        <source>Loser pays</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>بازنده می‌پردازد</translation>
    </message>
    <message>
        <source>The winner&apos;s points come off the loser&apos;s total.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>امتیاز برنده از مجموع بازنده کم می‌شود.</translation>
    </message>
    <message>
        <source>Going bust</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>ورشکستگی</translation>
    </message>
    <message>
        <source>A total of 0 or less ends the match.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>مجموع صفر یا کمتر بازی را تمام می‌کند.</translation>
    </message>
    <message>
        <source>Points for brights</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>امتیاز نورها</translation>
    </message>
    <message>
        <source>For five, four, the rainy four and three.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>برای پنج، چهار، چهارِ بارانی و سه نور.</translation>
    </message>
    <message>
        <source>Boar, deer, butterflies</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>گراز، گوزن، پروانه</translation>
    </message>
    <message>
        <source>Points for this yaku.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>امتیاز این یاکو.</translation>
    </message>
    <message>
        <source>Ribbon sets</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>ترکیب‌های روبان</translation>
    </message>
    <message>
        <source>Points for the poetry or the blue ribbons.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>امتیاز روبان‌های شعر یا آبی.</translation>
    </message>
    <message>
        <source>Three-card sets</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>ترکیب‌های سه‌کارتی</translation>
    </message>
    <message>
        <source>A set either gains 1 for each other card of its kind, or adds to the yaku for five of that kind.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>ترکیب یا با هر کارت دیگر از همان نوع ۱ امتیاز رشد می‌کند، یا با یاکوی پنج‌تاییِ آن نوع جمع می‌شود.</translation>
    </message>
    <message>
        <source>Grow</source>
        <comment>sets gain points</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>رشد می‌کنند</translation>
    </message>
    <message>
        <source>Add up</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>جمع می‌شوند</translation>
    </message>
    <message>
        <source>Extra animals</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>حیوان‌های اضافه</translation>
    </message>
    <message>
        <source>Each animal beyond five adds a point.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>هر حیوان بعد از پنجمی یک امتیاز اضافه می‌کند.</translation>
    </message>
    <message>
        <source>Both ribbon sets</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>هر دو ترکیب روبان</translation>
    </message>
    <message>
        <source>A bonus for holding the poetry and the blue ribbons.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>پاداش داشتن روبان‌های شعر و آبی با هم.</translation>
    </message>
    <message>
        <source>Viewing yaku</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>یاکوهای تماشا</translation>
    </message>
    <message>
        <source>Points for the Sake Cup with the Curtain, and with the Moon.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>امتیاز جام ساکه با پرده، و با ماه کامل.</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>خاموش</translation>
    </message>
    <message>
        <source>1, or 3 after your own call</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>۱، یا ۳ بعد از کوی‌کوی خود</translation>
    </message>
    <message>
        <source>The cup is also junk</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>جام پوچ هم هست</translation>
    </message>
    <message>
        <source>It counts as an animal and as junk.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>هم حیوان حساب می‌شود و هم پوچ.</translation>
    </message>
    <message>
        <source>Cards of the month</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>کارت‌های ماهِ دور</translation>
    </message>
    <message>
        <source>Seven doubles</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>دوبرابر از هفت امتیاز</translation>
    </message>
    <message>
        <source>Yaku worth 7 or more score double.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>یاکوهایی که ۷ امتیاز یا بیشتر شوند دوبرابر حساب می‌شوند.</translation>
    </message>
    <message>
        <source>Opponent&apos;s call doubles</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>دوبرابر با کوی‌کوی حریف</translation>
    </message>
    <message>
        <source>Winning after the opponent&apos;s koi-koi scores double.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>برد بعد از کوی‌کوی حریف دوبرابر حساب می‌شود.</translation>
    </message>
    <message>
        <source>Bonus for own calls</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>پاداش کوی‌کوی‌های خود</translation>
    </message>
    <message>
        <source>Up to three calls add 1 each; four double the score, five triple it, and so on.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>تا سه اعلام، هر کدام ۱ امتیاز دارد؛ چهار اعلام امتیاز را دوبرابر می‌کند، پنج اعلام سه‌برابر، و همین‌طور تا آخر.</translation>
    </message>
    <message>
        <source>Four of a month</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>چهار کارت هم‌ماه</translation>
    </message>
    <message>
        <source>Two whole months</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>دو چهارتاییِ هم‌ماه</translation>
    </message>
    <message>
        <source>When a hand is dealt two whole months.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>وقتی همهٔ کارت‌های دو ماه به یک دست برسد.</translation>
    </message>
    <message>
        <source>Four pairs</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>چهار جفت</translation>
    </message>
    <message>
        <source>When a hand is dealt four pairs.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>وقتی چهار جفت به یک دست برسد.</translation>
    </message>
    <message>
        <source>Two lucky hands</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>دو دستِ شانس</translation>
    </message>
    <message>
        <source>When both players are dealt a winning hand.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>وقتی به هر دو بازیکن دست برنده برسد.</translation>
    </message>
    <message>
        <source>Drawn round</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>دور مساوی</translation>
    </message>
    <message>
        <source>Four pairs on the field</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>چهار جفت روی زمین</translation>
    </message>
    <message>
        <source>When the field is dealt four pairs.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>وقتی در پخش، چهار جفت روی زمین بیاید.</translation>
    </message>
    <message>
        <source>When the cards run out</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>وقتی کارت‌ها تمام شود</translation>
    </message>
    <message>
        <source>Who scores if nobody has stopped.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>اگر کسی استاپ نکرده باشد، چه کسی امتیاز می‌گیرد.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>هیچ‌کس</translation>
    </message>
    <message>
        <source>The dealer</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>پخش‌کننده</translation>
    </message>
    <message>
        <source>The better yaku</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>یاکوی بهتر</translation>
    </message>
    <message>
        <source>Dealer&apos;s privilege</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>حق پخش‌کننده</translation>
    </message>
    <message>
        <source>The dealer&apos;s points when the cards run out, if the rule above gives any.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>امتیاز پخش‌کننده وقتی کارت‌ها تمام شود، اگر قانون بالا امتیازی به او بدهد.</translation>
    </message>
    <message>
        <source>Next dealer</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>پخش‌کنندهٔ بعدی</translation>
    </message>
    <message>
        <source>Who deals after a round.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>بعد از هر دور چه کسی پخش می‌کند.</translation>
    </message>
    <message>
        <source>The winner</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>برنده</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <comment>who deals</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>به نوبت</translation>
    </message>
    <message>
        <source>Standard, with doubling</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>استاندارد، با ضریب</translation>
    </message>
    <message>
        <source>Seven points or more score double, and so does beating a koi-koi.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>هفت امتیاز یا بیشتر دوبرابر حساب می‌شود؛ برد بعد از کوی‌کوی حریف هم.</translation>
    </message>
    <message>
        <source>Simple scoring</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>امتیازشماری ساده</translation>
    </message>
    <message>
        <source>Yaku just add up, and nothing is doubled.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>یاکوها فقط جمع می‌شوند و چیزی دوبرابر نمی‌شود.</translation>
    </message>
    <message>
        <source>The round&apos;s own month is a yaku. There are no viewing yaku, and the loser pays.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>ماهِ هر دور خودش یاکوست. یاکوی تماشا ندارد و بازنده می‌پردازد.</translation>
    </message>
    <message>
        <source>Thirty-point stakes</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>سرمایهٔ سی‌امتیازی</translation>
    </message>
    <message>
        <source>Yaku</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>یاکوها</translation>
    </message>
    <message>
        <source>No yaku yet</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>هنوز یاکویی نیست</translation>
    </message>
    <message>
        <source>Month: {flower}</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>ماه: {flower}</translation>
    </message>
    <message>
        <source>{player} needs {points}</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>هدف {player}: {points}</translation>
    </message>
    <message>
        <source>If {player} stops first, you score nothing.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>اگر {player} زودتر استاپ کند، امتیازی نمی‌گیرید.</translation>
    </message>
    <message>
        <source>If you add nothing before the cards run out, your yaku are lost.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>اگر تا تمام شدن کارت‌ها چیزی اضافه نکنید، یاکوهایتان از دست می‌رود.</translation>
    </message>
    <message>
        <source>Koi-koi or stop?</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>کوی‌کوی یا استاپ؟</translation>
    </message>
    <message>
        <source>Win points from each other. Every koi-koi raises the stake.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>از هم امتیاز ببرید. هر کوی‌کوی داو را بالاتر می‌برد.</translation>
    </message>
    <message>
        <source>The cards ran out.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>کارت‌ها تمام شد.</translation>
    </message>
    <message>
        <source>Seven points or more</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>هفت امتیاز یا بیشتر</translation>
    </message>
    <message>
        <source>The opponent called koi-koi</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>حریف کوی‌کوی گفته بود</translation>
    </message>
    <message>
        <source>Rainy four</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>چهار نور بارانی</translation>
    </message>
    <message>
        <source>The Rain Man and any three other brights.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>مرد باران با سه نور دیگر.</translation>
    </message>
    <message>
        <source>Any three, but not the Rain Man.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>سه نور، بدون مرد باران.</translation>
    </message>
    <message>
        <source>Blossom viewing</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>تماشای گل</translation>
    </message>
    <message>
        <source>Moon viewing</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>تماشای ماه</translation>
    </message>
    <message>
        <source>All four cards of the round&apos;s month.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>هر چهار کارتِ ماهِ این دور.</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <comment>on the Japanese cards</comment>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>روبان‌های شعر</translation>
    </message>
    <message>
        <source>Bonus for both ribbon sets</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>پاداش هر دو ترکیب روبان</translation>
    </message>
    <message>
        <source>Any ten.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>ده کارت، هر چه باشد.</translation>
    </message>
    <message>
        <source>A lucky hand, straight from the deal.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>دستِ شانس، از همان پخش اول.</translation>
    </message>
    <message>
        <source>Koi-koi</source>
        <comment>the call</comment>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>کوی‌کوی</translation>
    </message>
    <message>
        <source>Points for this yak; 0 leaves it out.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>امتیاز این یاک؛ صفر یعنی حذف آن.</translation>
    </message>
    <message>
        <source>Payment for yak</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>پرداخت یاک</translation>
    </message>
    <message>
        <source>A yak is a set of cards that earns extra points.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>یاک ترکیبی از کارت‌هاست که امتیاز اضافه می‌آورد.</translation>
    </message>
    <message>
        <source>Each opponent pays</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>هر حریف می‌پردازد</translation>
    </message>
    <message>
        <source>Added once; nobody pays</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>یک بار، بدون پرداخت حریف</translation>
    </message>
    <message>
        <source>Yak cancel</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>باطل شدن یاک‌ها</translation>
    </message>
    <message>
        <source>With three or more yak at the table, none scores.</source>
        <extracomment>games/minhwatu/game.py</extracomment>
        <translation>اگر سه یاک یا بیشتر سر میز باشد، هیچ‌کدام امتیاز ندارد.</translation>
    </message>
    <message>
        <source>The Warbler and the four brights other than the Rain Man end the round at once.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>بلبل با چهار نورِ غیر از مرد باران، دور را فوراً تمام می‌کند.</translation>
    </message>
    <message>
        <source>Round score</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>امتیاز دور</translation>
    </message>
    <message>
        <source>Play out every card, and capture the most points.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>همهٔ کارت‌ها را بازی کنید و بیشترین امتیاز را جمع کنید.</translation>
    </message>
    <message>
        <source>Every opponent pays its holder {points}, and nothing else is scored.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>هر حریف {points} امتیاز به صاحبش می‌پردازد و چیز دیگری حساب نمی‌شود.</translation>
    </message>
    <message>
        <source>Everyone then subtracts par, which is {points}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>بعد سهم پایه، یعنی {points} امتیاز، از همه کم می‌شود.</translation>
    </message>
    <message>
        <source>The dealer adds {points}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>پخش‌کننده {points} امتیاز اضافه می‌گیرد.</translation>
    </message>
    <message>
        <source>The best score of a round deals the next.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>صاحب بهترین امتیاز هر دور، دور بعد را پخش می‌کند.</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk nothing. The Moon gave you 20.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>نور ۲۰ امتیاز دارد، حیوان ۱۰، روبان ۵ و پوچ هیچ. ماه کامل ۲۰ امتیاز به شما داد.</translation>
    </message>
    <message>
        <source>Some sets, called yak, earn more. For these three poetry ribbons, every opponent pays you 30.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>بعضی ترکیب‌ها، به نام یاک، امتیاز بیشتری می‌آورند. برای این سه روبان شعر، هر حریف ۳۰ امتیاز به شما می‌پردازد.</translation>
    </message>
    <message>
        <source>Take the second ribbon with your Pine.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>روبان دوم را با کاجتان بردارید.</translation>
    </message>
    <message>
        <source>The Lightning belongs to the willows, so it takes the Swallow. When all hands are empty, the round is scored.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>آذرخش از ماه بید است، پس پرستو را برمی‌دارد. وقتی همهٔ دست‌ها خالی شود، امتیاز دور حساب می‌شود.</translation>
    </message>
    <message>
        <source>That is the whole game. The side panel shows which yak each player can still make. Play on!</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>کل بازی همین است. پنل کناری نشان می‌دهد هر بازیکن هنوز چه یاک‌هایی می‌تواند بسازد. ادامه بدهید!</translation>
    </message>
    <message>
        <source>Par is an even share of the card points.</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>سهم پایه یعنی سهم برابرِ هر نفر از امتیاز کارت‌ها.</translation>
    </message>
    <message>
        <source>All points</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>همهٔ امتیازها</translation>
    </message>
    <message>
        <source>Points above or below par</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>اختلاف با سهم پایه</translation>
    </message>
    <message>
        <source>Standard, opponents pay</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>استاندارد، با پرداخت حریفان</translation>
    </message>
    <message>
        <source>Yak are a bonus, three of them cancel out, and yongko wins outright.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>یاک پاداش است، سه یاک همدیگر را باطل می‌کنند و یونگ‌کو برد قطعی است.</translation>
    </message>
    <message>
        <source>Card points: {points}</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>کارت‌ها: {points}</translation>
    </message>
    <message>
        <source>Yak</source>
        <extracomment>games/minhwatu/presenter.py</extracomment>
        <translation>یاک‌ها</translation>
    </message>
    <message>
        <source>Every opponent pays for each yak.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>هر حریف برای هر یاک می‌پردازد.</translation>
    </message>
    <message>
        <source>Family game, with yongko</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>خانوادگی، با یونگ‌کو</translation>
    </message>
    <message>
        <source>Par: {points}</source>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>سهم پایه: {points}</translation>
    </message>
    <message>
        <source>Yak cancelled</source>
        <extracomment>games/minhwatu/game.py</extracomment>
        <translation>یاک‌ها باطل شد</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <comment>on level scores</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>این دور مساوی شد</translation>
    </message>
    <message>
        <source>Card points</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>امتیاز کارت‌ها</translation>
    </message>
    <message>
        <source>Dealer&apos;s bonus</source>
        <extracomment>kits/fishing/counting/scorer.py</extracomment>
        <translation>پاداش پخش‌کننده</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>سهم پایه</translation>
    </message>
    <message>
        <source>Bright</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>نور</translation>
    </message>
    <message>
        <source>Animal</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>حیوان</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>روبان</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>پوچ</translation>
    </message>
    <message>
        <source>Brights</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>نورها</translation>
    </message>
    <message>
        <source>Animals</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>حیوان‌ها</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>روبان‌ها</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>a pile of these cards, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>پوچ‌ها</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>روبان‌های شعر</translation>
    </message>
    <message>
        <source>Blue ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>روبان‌های آبی</translation>
    </message>
    <message>
        <source>Plain ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>روبان‌های ساده</translation>
    </message>
    <message>
        <source>Four irises</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>چهار زنبق</translation>
    </message>
    <message>
        <source>Four maples</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>چهار افرا</translation>
    </message>
    <message>
        <source>Four willows</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>چهار بید</translation>
    </message>
    <message>
        <source>Five brights</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>پنج نور</translation>
    </message>
    <message>
        <source>Four paulownias</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>چهار پالونیا</translation>
    </message>
    <message>
        <source>Yongko</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>یونگ‌کو</translation>
    </message>
    <message>
        <source>Has no card left to play, and only flips.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>کارتی برای بازی ندارد و فقط رو می‌کند.</translation>
    </message>
    <message>
        <source>Shakes {flower}: a win this round counts double. It costs no turn, but shows the others three cards.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>{flower} را تکان می‌دهد: برد این دور دوبرابر می‌شود. نوبتی نمی‌گیرد، اما سه کارت را به بقیه نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Trades the joker for {points} points and a new card, and still has the turn.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>جوکر را با {points} امتیاز و یک کارت تازه عوض می‌کند و نوبتش باقی می‌ماند.</translation>
    </message>
    <message>
        <source>Keeps the joker as {junk} junk, draws a new card, and still has the turn.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>جوکر را به ارزش {junk} پوچ نگه می‌دارد، کارت تازه‌ای می‌کشد و نوبتش باقی می‌ماند.</translation>
    </message>
    <message>
        <source>Keeps the joker as {junk} junk, and flips twice instead of playing a card.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>جوکر را به ارزش {junk} پوچ نگه می‌دارد و به‌جای بازی کردن کارت، دو بار رو می‌کند.</translation>
    </message>
    <message>
        <source>It also steals a junk card from each opponent who has one.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>از هر حریفی که پوچ دارد هم یک پوچ می‌دزدد.</translation>
    </message>
    <message>
        <source>Hides a whole month, and gives up a sure win to play for more.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>چهار کارت هم‌ماهش را پنهان می‌کند و برای امتیاز بیشتر از برد حتمی می‌گذرد.</translation>
    </message>
    <message>
        <source>Would rather not plant these beans.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>ترجیح می‌دهد این لوبیاها را نکارد.</translation>
    </message>
    <message>
        <source>So far the hand is only {card}.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>فعلاً در دست فقط {card} هست.</translation>
    </message>
    <message>
        <source>The hand is “{hand}”.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>این دست «{hand}» است.</translation>
    </message>
    <message>
        <source>Bets, to make weaker hands pay for staying in.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>شرط می‌بندد تا دست‌های ضعیف‌تر برای ماندن هزینه بدهند.</translation>
    </message>
    <message>
        <source>Bets a middling hand: the others may fold, and if they call it can still win.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>با دستی متوسط شرط می‌بندد: شاید بقیه جا بروند، و اگر کال کنند باز هم شانس برد دارد.</translation>
    </message>
    <message>
        <source>Checks, which costs nothing and hides a good hand.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>چک می‌کند، که خرجی ندارد و دست خوب را پنهان نگه می‌دارد.</translation>
    </message>
    <message>
        <source>Checks: the hand isn&apos;t strong, and staying in costs nothing.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>چک می‌کند: دست قوی نیست و ماندن خرجی ندارد.</translation>
    </message>
    <message>
        <source>Calls: the hand wins often enough for that price.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>کال می‌کند: شانس برد این دست به این هزینه می‌ارزد.</translation>
    </message>
    <message>
        <source>Folds: the hand wins too seldom for that price.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>جا می‌رود: شانس برد این دست به این هزینه نمی‌ارزد.</translation>
    </message>
    <message>
        <source>There is little between calling and folding.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>کال کردن و جا رفتن فرق چندانی ندارند.</translation>
    </message>
    <message>
        <source>Calls although the odds fall short: always folding such a hand would reward bluffs.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>با اینکه شانس برد کافی نیست کال می‌کند: همیشه جا رفتن با چنین دستی به سود بلوف‌زن‌هاست.</translation>
    </message>
    <message>
        <source>Folds all the same: those odds are an estimate, and perfect play may give this hand up.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>با این حال جا می‌رود: این شانس تخمینی است و بازی بی‌نقص هم ممکن است این دست را رها کند.</translation>
    </message>
    <message>
        <source>Better than “{move}”, by {lead} points on average.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>به‌طور میانگین {lead} امتیاز بهتر از «{move}» است.</translation>
    </message>
    <message>
        <source>Playing on ends better than {sure:+} in {better:.0%} of the deals and worse in {worse:.0%}. On average it makes {mean:+} points.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>نتیجهٔ ادامه دادن در {better:.0%} شبیه‌سازی‌ها از {sure:+} بهتر است و در {worse:.0%} بدتر. میانگینش {mean:+} امتیاز است.</translation>
    </message>
    <message>
        <source>Giving {give} away is cheaper than planting them (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>بخشیدن {give:full} از کاشتنشان کم‌ضررتر است (حدود {gain:+.1f} سکه).</translation>
    </message>
    <message>
        <source>Has a use for {get}, and they cost nothing (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{get:full} به کارش می‌آیند و خرجی ندارند (حدود {gain:+.1f} سکه).</translation>
    </message>
</context>
</TS>
