# What shoppers ask about in any shop. `asks` matches a question, and `gives` a passage that answers it. Both are
# regular expressions, matched on whole words without regard to case; a ~ stands for any ending and a # for a number.
# Where a facet is `exact`, a passage that does not give it is no answer, however alike its words. A passage
# that matches `unless` does not give it.
weight:
  exact: true
  asks: (?<!i )(?<!max )weigh(s|t)?(?! (limit|can|will|capacity|range))|heav(y|ier|iest)(?! (rain|snow|duty|use|rider|load))|light(er|est|weight)|how light|(is it|are they|are these|is this) (\w+ )?light$|how many (grams|ounces)|hefty
  gives: "#(g|gr|grams?|kg|oz|ounces?|lbs?|pounds?)(?!.{0,15}(insul|fill|core))|weighs?|light ?weight|ultra-?light|feather-?(light|weight)|lightest|^light and|(?<=['’i]s )light|(?<=re )light|(a|half an?) (kilo|pound)"
  unless: "(up to|max~|capacity|load|limit|holds?|carr~|support~|rated|rider|skier)\\b[^.,;]{0,25}#(g|kg|kilo~|oz|ounces?|lbs?|pounds?)|(breath|insulat|fill|warmth|waterproofing)~\\W.*#g"
load:
  exact: true
  asks: i weigh|i'?m #(kg|kilos?|lbs?|pounds|stone)|(weight|load) (limit|capacity|range)|max~ (load|weight)|(weight|kilos|kg|pounds|heavy|load).{0,30}(hold|carry|take|support|bear|handle)|(hold|carry|take|support) .{0,15}(weight|#(kg|kilos?|lbs?|pounds))
  gives: (up to|max~|capacity|load|limit|holds?|carr~|support~|rated|recommended|rider|skier|user).{0,40}#(kg|kilo~|lbs?|pounds)|#(kg|lbs?|pounds).{0,12}(capacity|limit|load|max~)
dimensions:
  exact: true
  asks: how (big|large|small|wide|tall|high|deep|thick|thin|narrow|roomy|short)|how long (is|are)(?!.*(warrant|guarant|batter|charg|good for))|dimensions?|measure~|length|width|height|diameter|thickness|inseam|(wid|long|tall|bigg|small|short|narrow|thick)(er|est)|what size (is|are)|how many (inches|cm)
  gives: "#(mm|cm|m|l|ml|lit(er|re)s?|in|inch~|ft|feet|foot|met(er|re)s?)|#(?=[\"”″'’])|#x ?#\\w*|(length|width|height|depth|diameter|last|dimensions?|inseam|waist)\\W+#|\\w+ inches|(knee|ankle|midi|maxi|floor|hip|calf)[- ]length|(hits|falls) (at|above|below|just)"
volume:
  exact: true
  asks: how (much|many) .{0,25}(hold|in (the|a|one|each) (bottle|jar|tube|tub|bag|tin|pot))|holds? (the )?mo(re|st)|volume|capacity|lit(er|re)s|ml|how (big|large) is the (bottle|jar|tube|tub|bag|tin|pot)
  gives: "#(ml|cl|l|lit(er|re)s?|fl|oz|ounces?|gal~|cups?|cc|mah|gb|tb|g|kg)|capacity"
material:
  asks: made (out )?(of|from|with)|(built|constructed) (of|from)|materials?|fabric|composition|(what|which) (kind of |sort of |type of )?(metal|wood|steel)|(is|are|it|any) .{0,20}(leather|cotton|wool|silk|linen|cashmere|polyester|synthetic|plastic|metal|steel|alumin~|carbon|wood|rubber|gold|silver|natural fib~)
  gives: leather|suede|cotton|wool|linen|silk|denim|canvas|fleece|merino|cashmere|alpaca|mohair|nylon|poly(ester|amide|urethane|carbonate|propylene)|acrylic|viscose|rayon|modal|lyocell|tencel|cupro|acetate|spandex|elastane?|lycra|neoprene|hemp|\w*skin(?<!\bskin)|\w*plastic|rubber|silicone|\w*wood~|bamboo|oak|walnut|rattan|wicker|cork|metal|steel|alumin~|alloy|titanium|chromoly|cromo~|carbon|iron|copper|brass|bronze|sterling|#k gold|glass|ceramic|porcelain|stoneware|abs|pvc|eva|made (out )?(of|from)
origin:
  exact: true
  asks: where .{0,40}(made|from|manufactur~|produced|sewn|grown|built|sourced)|country|origin|(made|manufactured|produced|grown) (in|locally|abroad|overseas)|imported|\w+[- ]made$
  gives: (\w*made|manufactured|produced|\w*crafted|sewn|knit~|woven|grown|built|assembled|sourced|roasted|harvested|bottled) (\w+ ){0,3}(in|from) (the )?(?-i:[A-Z])\w+|made in|imported|origin|product of|(american|italian|british|swiss|german|french|usa?)[- ]made
care:
  exact: true
  asks: \w*wash~|launder~|laundry|(?<!a )clean(ed|ing|ers?)?|care (for|instructions?|label)|take care|look after|dryer|tumble|iron(ed|ing)|iron (it|this|them)
  gives: \w*wash(able|er)|(machine|hand|cold|warm|gentle|not|to)[- ]wash|wash (cold|warm|at|in|by|with|on|before|separately|inside)|(dry|spot|wipe|to|professional~|specialist|leather)[- ]clean~|clean (with|only|by)|wipe~|tumble|(line|hang|air|flat)[- ]dry|dry flat|launder~|(not|cool|warm|low) iron|care(?=:)
water:
  exact: true
  asks: water[- ]?(proof~|resist~|tight|repell~)|rain(s|y|ing|proof)?|downpour|drizzle|wet|soak~|splash~|water (out|in)|(keep|stay)s? (\w+ ){0,2}dry|weatherproof|shower|swim~|pool|submer~
  gives: (water|weather|rain|splash|shower|storm)[- ]?(proof~|resist~|tight|repell~)|ipx?\d+|gore-?tex|dwr|rain~|wet|#atm|\d\d,?000 ?mm|(keeps?|stay) (\w+ ){0,2}dry|taped seams|(repels?|sheds?) water
warmth:
  asks: warm(er|est|th)?|cold|freez~|insulat~|winter|chilly|toasty|stuffed|filled|filling|padding
  gives: warm~|\w*insulat~|thinsulate|primaloft|therm~|fleece~|#% down|down fill~|fill|cold|wool|cashmere|sherpa|shearling
airflow:
  asks: breath~|vent(s|ed|ilat~)?|sweat(y|ing)?|overheat~|(run|get|too) hot|air ?flow|airy|stuffy|cooler|hot (day|weather)s?
  gives: breath~|vent(s|ed|ing|ilat~)?|mesh|wick~|air ?flow|pit zips?|perforat~|cool(ing)?
fog:
  exact: true
  asks: fog~|(steam|mist)s? up
  gives: \w*fog~
sizing:
  exact: true
  asks: true to size|runs? (\w+ ){0,2}(small|large|big|narrow|tight)|size (up|down)|(up|down) a size|(usual|normal|regular) (size|length)|comes? up (small|big|large)|sizing|baggy|loose|tight|fitted|snug|how (does|do) .{0,20} fit$|the (fit|cut)
  gives: true to size|(runs?|fits?) (\w+ ){0,2}(small|large|big|narrow|tight)|siz(e|ing) (up|down)|downsiz~|(slim|relaxed|regular|loose|classic|tailored|snug|close|athletic|boxy|generous|standard|straight|skinny)[- ](fit~|cut|leg)|oversized?|fitted|size (smaller|larger)|(usual|normal) size
sizes:
  asks: (what|which|other|biggest|smallest|largest) sizes?|in an? (x*[sl]|small|medium|large)|in (a )?size
  gives: sizes?( range)?(?=:)|one size|sizes
colours:
  asks: colou?rs?|shades|comes? in (black|white|red|blue|green|pink|grey|gray)
  gives: colou?rs?(?=:)|colou?rs
compatibility:
  asks: compatib~|(work|fit|go|use (it|this|them|these))s? (with|on|onto)|fits? (an?|my|#)
  gives: compatib~|fits?|works? with|for use (with|on)|suitable for|universal|ranging
stretch:
  exact: true
  asks: stretch~|any give|some give|elastic~
  gives: stretch~|elast~|spandex|lycra
stiffness:
  asks: stiff~|flex~|rigid|bendy
  gives: stiff~|flex~|rigid~
lining:
  exact: true
  asks: lined|lining|see[- ]?through|sheer|transparent
  gives: \w*lined|lining|liner|sheer|opaque|see-through
fastening:
  asks: clos(e|es|ure)(?! to)|fasten~|do(es)? (it |they |them )?up|clasp|buckle|zip(s|per)?|buttons?|laces?|lacing|velcro
  gives: closures?|fasten~|zip~|button~|snaps?|buckles?|laces?|lacing|velcro|clasp|hook|magnet~|drawstring|pull[- ]on|slip[- ]on
pockets:
  exact: true
  asks: pockets|(a|any) pocket|(some|any)where (to|for)|place (to|for)
  gives: pockets?|compartments?|pouch|storage|holder|sleeve
runtime:
  exact: true
  asks: battery life|(run|burn) ?time|how long .{0,40}(last|go|run|burn|charg~|batter~|plugged)|how many hours|(charge|battery|batteries) last|lasts? (all|a whole|the whole|a full|longer)|how often .{0,20}charge
  gives: "#-?(h|hrs?|hours?|min~|days?|weeks?|months?)|\\w+ hours?|all[- ]day|(run|burn) ?time"
power:
  exact: true
  asks: (what|which) (\w+ ){0,2}batter(y|ies)(?! life)|(take|need|use)s? batteries|recharg~|how .{0,15}charge|powered|charger
  gives: batter(y|ies)|recharg~|charg~|usb~|aaa?|cr\d+|solar|mains|powered
brightness:
  exact: true
  asks: bright(er|est|ness)?|lumens?
  gives: "#(lumens?|lm|lux|nits)|bright~"
pressure:
  exact: true
  asks: pressure(?! gauge)|psi
  gives: "#(psi|bar)"
resolution:
  exact: true
  asks: resolution|(video|picture|image) quality|megapixels?|4k|hd
  gives: \d{3,4}p|[248]k|#(mp|megapixels?)|\d{3,4} ?x ?\d{3,4}|resolution
warranty:
  exact: true
  asks: warrant~|guarantee~|covered if
  gives: warrant~|(year|lifetime|month|day|back|satisfaction) guarantee|guaranteed for
safety:
  exact: true
  asks: certif~|safety (test|standard|rating)s?|approved|standards|tested for
  gives: certifi~|complian~|complies|standards|approved|cpsc|astm|en ?\d{3,}|sold secure
contents:
  asks: comes? with|includ~|in the (box|pack~|kit|set)|separately|do (i|you) (also )?get|supplied|extra$
  gives: includ~|comes? (\w+ )?with|supplied|separately|contains|in the box|bonus|spare|ships with
count:
  asks: how many (do (i|you) get|(are |come )?(there )?in|per)|(a|as a|one or a) (pair|single|set)|sold (singly|individually)|just (the )?one|one or two|both
  gives: (pack|set|box|case|bag) of (#|\w+)|#-?(pack|pcs|pieces|count|ct|bags|bars|servings|capsules)|pairs?|single|individually|per (pack|box)|left and right|front and rear
level:
  exact: true
  asks: beginners?|novices?|experts?|advanced|intermediates?|(what|which|skill|ability) level|new to|first[- ]timer?|learning|starting out|experienced
  gives: beginn~|novices?|experts?|advanced|intermediates?|entry[- ]level|ability|skills?|learn~|progress~|all levels
age:
  exact: true
  asks: what ages?|how old|years?[- ]old|toddlers?|bab(y|ies)|kids?|child~
  gives: age[sd]?|#\+? ?(years|months)(?!.{0,12}(warrant|guarant))|kids?|child~|youth|junior|toddlers?|bab(y|ies)
durability:
  asks: durab~|sturd~|tough~|hold up|wear out|drop (it|them)|rugged|hard[- ]wearing
  gives: durab~|sturdy|tough~|rugged|built to last|hold up|heavy[- ]duty|(shock|abrasion|impact|scratch)[- ]?(resist~|proof)|reinforced
rust:
  exact: true
  asks: rust~|corro~|tarnish~
  gives: rust~|corro~|tarnish~|stainless|galvani~|anodi~
touchscreen:
  exact: true
  asks: touch ?screens?|(text|swipe|(use|work) (my|a) phone) .{0,10}(without|with|while|in)
  gives: touch[- ]?screens?|conductive|smartphones?|e-?tip
sound:
  asks: headphones|earbuds|earphones|music|speakers|calls|answer my phone|mic|microphone
  gives: audio|headphones?|speaker~|microphones?|mic|calls
wireless:
  asks: wireless~|bluetooth|wi-?fi|cordless|connect~
  gives: wireless~|bluetooth|wi-?fi|cordless|connect~
sun:
  exact: true
  asks: spf|upf|uv~|sun (protection|screen|block)|sunscreen|sunburn|from the sun
  gives: spf~|upf~|uv~|sun protection
removable:
  asks: (comes?|take (\w+ ){1,2}?) ?(off|out)|remov~|detach~
  gives: remov(able|eable)|detach~|zip-(off|out)
adjustable:
  asks: adjust~|tighten~|loosen~
  gives: \w*adjust~|drawcord|drawstring
fitting:
  asks: install~|assembl~|attach~|set (it )?up|put (it )?together|need (any )?tools
  gives: install~|assembl~|attach~|mount~|tool-?(free|less)|no tools|(clip|strap|bolt|snap)s? on~
scent:
  exact: true
  asks: smell~|scent~|perfume~|fragran~
  gives: \w*scent~|fragran~|perfume~|aroma~|smell~|notes of|odou?r~
skin:
  asks: (sensitive|oily|dry|combination|mature) skin|skin types?|irritat~|break (me )?out|breakouts?|acne|eczema|pores
  gives: (sensitive|oily|dry|combination|mature|prone|all) skin|hypoallergenic|dermatolog~|comedogenic|non-irritating
animals:
  exact: true
  asks: vegans?|vegetarians?|animals?|cruelty|plant[- ]based
  gives: vegans?|vegetarians?|animals?|cruelty|plant[- ]based|leather|gelatine?|beeswax
allergens:
  asks: allerg~|gluten|c(o)?eliac|nuts?(?! and bolt)|peanuts?|dairy|lactose|soya?|intoleran~
  gives: allerg~|gluten|wheat|\w*nuts?|almonds?|dairy|milk|lactose|soya?|eggs?
ingredients:
  asks: ingredients?|what'?s in (it|this|them|these)|what is in|contain
  gives: ingredients?|contains?|made (with|from)|formulated with|infused|enriched|blend of
taste:
  asks: tast~|flavou?r~|spicy|how hot|sweet|bitter
  gives: tast~|flavou?r~|notes|spicy|mild|heat|sweet|bitter
keeping:
  exact: true
  asks: shelf life|expir~|go (off|bad)|fridge|refrigerat~|how .{0,20}(store|keep)$|(store|keep) (it|them|this|these) (once|after|in)|(once|after) (it's |it is )?open~|stay fresh|(it|they) keep$
  gives: shelf life|best before|refrigerat~|fridge|store (in|at|away)|keeps? (for|in|cool|frozen)|(use|consume) within|opening|once opened
directions:
  asks: how (do|should|often|much should) .{0,15}(use|apply|take|cook|brew|prepare|make|put)|instructions|directions
  gives: directions|apply|massage|steep|brew|cook|boil|(once|twice) (a day|daily|a week)|to use
maker:
  exact: true
  asks: who (makes|made|manufactures)|brand|manufacturer|what make
  gives: brand(?=:)|made by
