"""English words that tell how a sentence works, as bits that a whole pile is marked with at once."""

from collections import defaultdict

FUNCTION = 1 << 0
ENGLISH = 1 << 1  # a word that other languages do not share
HE_OR_SHE = 1 << 2
IT_OR_THEY = 1 << 3
I_OR_YOU = 1 << 4
SAYS = 1 << 5
NEGATES = 1 << 6
HEDGES = 1 << 7  # conditions, doubts and things yet to come
WEEKDAY = 1 << 8
MONTH = 1 << 9
RELATIVE_TIME = 1 << 10
NUMBER = 1 << 11
DEBRIS = 1 << 12  # may be part of an advisory, a byline or a page's furniture
THE = 1 << 13
POINTS = 1 << 14  # "these", "such": points at something said before
DEAD = 1 << 15
INJURED = 1 << 16
MISSING = 1 << 17
DISPLACED = 1 << 18
ASKS = 1 << 19  # the wording of a request, which says nothing of its subject
FILLER = 1 << 20
LIMITS = 1 << 21  # "only", "first": true only with the sentence's other parts
TITLE = 1 << 22
ANAPHOR = 1 << 23  # after a bare "the", means one that was named before
COMPLETES = 1 << 24  # starts a phrase that says which one is meant
QUESTION = 1 << 25
FUTURE = 1 << 26
PLACES = 1 << 27
UPDATES = 1 << 28  # a figure beside it may be a correction or a new total
TOLLS = DEAD | INJURED | MISSING | DISPLACED

UNITS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
MONTH_START = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"  # a pattern

_LISTS = {
    FUNCTION: """a about above after again against all also although am among an and another any are aren
        around as at be because been before being below between both but by can cannot could couldn d did
        didn do does doesn doing don down during each either even ever few for from further had hadn has
        hasn have haven having he her here hers herself him himself his how however i if in into is isn it
        its itself just least ll m many may me might more most much must my myself neither no nor not now of
        off on once only onto or other others our ours out over own per re s said same say says shall she
        should shouldn since so some still such t than that the their theirs them themselves then there
        these they this those though through to too toward towards under until up upon us ve very was wasn
        we were weren what when where whether which while who whom whose why will with within without would
        wouldn yet you your yours mr mrs ms""",
    ENGLISH: "the and that with from have were this which their they been would said of to has had by it its",
    HE_OR_SHE: "he she him his her hers himself herself",
    IT_OR_THEY: "it its they them their theirs",
    I_OR_YOU: "i me my mine we our ours you your yours myself",
    SAYS: """said says say saying told tells added adds announced reported reports according stated noted
        warned claimed claims argued insisted explained acknowledged admitted alleged alleges testified wrote
        recalled asked confirmed estimated estimates suggested predicted contends contended believe believes
        believed think thinks charged accused denied denies declared concluded complained""",
    NEGATES: """no not never none nor neither nobody nothing nowhere without cannot t hardly barely scarcely
        rarely seldom few deny denies denied denying refuse refuses refused refusing fail fails failed failing
        declined false falsely wrong wrongly untrue unfounded mistakenly incorrect incorrectly unlikely unable
        rejected rejects dismissed disputed disputes retracted withdrawn debunked hoax myth""",
    HEDGES: """if unless whether provided providing assuming pending depending except excluding barring until
        may might could would will should must can ll perhaps possibly possible probably likely apparently
        allegedly alleged reportedly supposedly purportedly presumably seemingly suspected unconfirmed
        unverified rumor rumour rumors rumours rumored rumoured preliminary provisional tentatively estimate
        expected planned plans scheduled due proposed theory hypothetically suppose subject conditional""",
    WEEKDAY: "monday tuesday wednesday thursday friday saturday sunday",
    MONTH: """january february march april may june july august september october november december
        jan feb aug sept oct nov dec""",
    RELATIVE_TIME: "today yesterday tomorrow tonight ago last next this",
    NUMBER: f"{UNITS} {TENS} hundred thousand million billion dozen",
    DEBRIS: """copyright reserved subscribe subscribers subscription newsletter newsletters cookies eds
        editors editor editing optional photo photos photograph mail email contributed click advertisement
        undated writer correspondent clients embargoed confidential unsubscribe nyt graf grafs words
        javascript newsfeature category distributed follow read related sent share""",
    THE: "the",
    POINTS: "that this these those such another both other others latter former same similar neither",
    DEAD: """dead died die dies dying death deaths killed killing kills kill toll fatalities lives bodies
        perished slain drowned""",
    INJURED: "injured injuring injures injuries wounded wounding wounds hurt",
    MISSING: "missing unaccounted",
    DISPLACED: "evacuated evacuees displaced homeless",
    ASKS: """describe discuss explain identify include including list provide give tell detail details
        trace track follow note summarize summarise summary summarization information regarding concerning
        please""",
    FILLER: """uh um mm hmm huh yeah yep okay ok oh ah hello hi bye thanks thank sorry wow hey alright gonna
        disfmarker vocalsound pause gap comment nonvocalsound inaudible morning everyone welcome""",
    LIMITS: """only first last sole solely alone best worst largest biggest highest lowest deadliest
        record every all any each always compared respectively again""",
    ANAPHOR: """report study company group agency plan bill official spokesman spokeswoman statement
        ruling case man woman men move decision deal program programme project measure proposal source
        paper newspaper ministry committee panel letter survey meeting suit lawsuit firm organization
        board commission department team agreement law act order request announcement incident issue
        problem system drug device test change finding findings results figure figures number poll talks
        visit trip boy girl couple family suspect judge officer minister author authors researchers
        council union party school hospital plant site area center centre document charges allegations
        comments remarks offer effort policy rule rules ban process studies teens gang plaintiffs
        defendants trial inquiry investigation memo memorandum legislation judgment verdict package
        officials lawyers scientists victims speech article review method technique treatment disease
        virus species book film show event conference campaign operation""",
    COMPLETES: "of that which who by for to where",
    QUESTION: "who what when where why how which whom whose did does is are was were",
    FUTURE: "will would expected plans plan scheduled upcoming next",
    UPDATES: """rose risen rises climbed climbs raised raising bringing brings brought grown grew jumped
        reached reaches now revised revising correction corrected lowered update updated meant actually
        miscounted sorry""",
    PLACES: "in at near from",
    TITLE: "mr mrs ms miss dr prof sir dame lady lord",
}

CUES: dict[str, int] = defaultdict(int)
for _cue, _words in _LISTS.items():
    for _word in _words.split():
        CUES[_word] |= _cue
CUES = dict(CUES)


def word_set(words: str) -> frozenset[str]:
    """The words of a list that is written with spaces or bars."""
    return frozenset(words.replace("|", " ").split())


def cued(cue: int) -> frozenset[str]:
    """The words that have a cue."""
    return frozenset(word for word, marks in CUES.items() if marks & cue)


# Words that are never a name or the thing that a number counts, though they may have a capital.
GRAMMAR_WORDS = cued(FUNCTION | SAYS | NEGATES | WEEKDAY | MONTH | RELATIVE_TIME | NUMBER | TITLE | TOLLS)
