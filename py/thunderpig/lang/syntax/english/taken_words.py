"""The words that an English line cannot give to a new name.

This list may never grow: a saved text may have any other word as a name.
"""

_WORDS = """
a above active add added additional advance after again against ahead aim alive all allowed along also
altogether always among amount an and another answer any anyone anything anywhere apart appear are around as
aside at attack automatically awarded away back bank bar battle be beat beating become before begin beginning
behind below beside best bet better between beyond big bigger biggest bit board bonus both bounce bridge bring
bump bust but buy by calculate call called can car carry case cash champion change changed character choice
chosen chute claim class clear cleared climb coin coins collect combined come coming contain continue convert
converted correct correctly cost count couple cross current cut damage dead deal decide decrease decreased
deduct dice die difference different disappear discard divide divided divisible do doing donate done dot
double doubled doubles down draw drew drop during each earn eighth eights eighty either elevens eliminated
else emptied empty end enemies entire equal even event ever every everyone everything exact exactly except
exchange extra eyes face factor fail fall far fewer fewest fifth fifty fight final find fined finish finished
first five fives flip fly following for forever forfeit forty forward four fours fourth free from front frozen
full further furthest gain game get getting give given go goal going gold gone grab greater greatest group
grow guess guessed guy had half halve halved hand happen have having he head heal health hearts heat her high
higher highest him his hit home hop horse house how however hundred if ignore immediately in include including
inclusive increase increased instantly instead into is it itself jump just keep kept kicked kind knock knocked
ladder land landing larger largest last lead leader leading leap least leave left less let level like limit
line link little lives long look lose loser losing lost lot lots low lower lowest lucky make man manage many
match matching max maximum may mean million minimum minus miss money more most move much multiple multiplied
multiply must nd need needed negative neighbour neither never next nick nil nines ninety ninth no nobody none
nor normal not nothing nought now nugget number numbered numbers object odd of off on once one ones only onto
opponent opponents or ordinary other others otherwise our out over overall owe own p pair pairs pass past path
pay people per pick piece pile pinch pip place play played player players playing plus pocket point points
poorest portal position predict predicted prediction previous prize product progress provided push put quarter
race raise rd re reach reaching receive recover reduce reduced regain regular remaining remove repeat reroll
reset respawn rest restart restore result return richest rid right rise rob roll rolled roller rolling rolls
round rounded rounding rounds row run running s safe said same save say score scored scores second sell send
sent set setup sevens seventh seventy shake she shortcut shot should show showing shown shrink side sided
silver single sit sitting sixes sixth sixty skip skipped slide small smaller smallest snake snatch so some
something soon spawn spend split spot square squared st stand standing start starting stay steal step still
stop straight stuck subtract subtracted suffer sum survive swap swipe switch swop table tail take taken tally
target team teleport teleporter tens tenth th than that the their theirs them themselves then there these they
thing third thirty this those thousand three threes thrice through throw throwing thrown tie tied ties time
times timesed to together token too top toss total totals towards track trade transfer travel treble trebled
triple tripled try tunnel turn turned turns twelves twenty twice two twos under unless until up us use value
vanish wait walk want way we well went what whatever when where whether which whichever while who whoever
whole whose will win winner winners winning wins wipe wiped wish with work worse worst worth write wrong x ye
you your yours yourself zero zeros zoom
"""
TAKEN_WORDS = frozenset(_WORDS.split())
