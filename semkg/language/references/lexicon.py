"""What words say about the people and things that they name. All are in lower case."""


def words(text: str) -> frozenset[str]:
    """A word list. An underscore joins the words of one entry."""
    return frozenset(word.replace("_", " ") for word in text.split())


_DAYS = "monday tuesday wednesday thursday friday saturday sunday"
_MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = {name: n for n, name in enumerate(_DAYS.split())}
MONTHS = {name: n for n, name in enumerate(_MONTHS.split(), 1)}

# Titles that tell no role, without their full stop.
HONORIFICS = words("mr mrs ms miss mx dr sir dame madam lord lady messrs")
ABBREVIATED_TITLES = {
    "gov": "governor",
    "sen": "senator",
    "rep": "representative",
    "prof": "professor",
    "gen": "general",
    "col": "colonel",
    "lt": "lieutenant",
    "maj": "major",
    "capt": "captain",
    "sgt": "sergeant",
    "cpl": "corporal",
    "pvt": "private",
    "adm": "admiral",
    "cmdr": "commander",
    "brig": "brigadier",
    "det": "detective",
    "supt": "superintendent",
    "rev": "reverend",
    "atty": "attorney",
}
# Offices that keep their capital before a name.
TITLES = (
    words(
        """president premier chancellor minister secretary mayor councillor councilor councilman
        councilwoman congressman congresswoman ambassador judge justice chief commissioner sheriff
        officer inspector constable marshal king queen prince princess emperor empress sultan sheik
        sheikh duke duchess pope cardinal archbishop bishop rabbi imam ayatollah father sister
        chairman chairwoman speaker treasurer director administrator ceo cfo mp undersecretary
        magistrate prosecutor"""
    )
    | HONORIFICS
    | set(ABBREVIATED_TITLES.values())
)
ALL_TITLES = TITLES | set(ABBREVIATED_TITLES)
GENERATIONS = words("jr sr ii iii iv")
MALE = words(
    """mr sir lord man boy father son brother husband uncle nephew grandfather grandson king prince
    emperor sultan sheik sheikh duke pope cardinal archbishop ayatollah imam priest monk spokesman
    congressman councilman businessman gunman policeman boyfriend widower gentleman dad guy"""
)
FEMALE = words(
    """mrs ms miss dame madam lady woman girl mother daughter sister wife aunt niece grandmother
    granddaughter queen princess empress duchess nun spokeswoman chairwoman congresswoman
    councilwoman businesswoman policewoman actress waitress girlfriend widow mom mum"""
)
RELATIVES = words(
    """father mother son daughter brother sister husband wife widow uncle aunt nephew niece cousin
    grandson granddaughter grandfather grandmother"""
)
PEOPLE = (
    (TITLES - {"justice", "private", "major"})
    | MALE
    | FEMALE
    | RELATIVES
    | words(
        """accountant activist actor adviser advisor advocate agent aide analyst anchor architect
        artist assailant assistant astronaut athlete attacker attendee author baby baker banker
        billionaire bomber boss campaigner candidate chair champion chef child citizen cleric clerk
        client coach colleague columnist comedian composer conductor consultant consumer
        coordinator coroner correspondent counsel counterpart critic curator customer dean
        defendant defender delegate democrat deputy designer dictator diplomat dissident doctor
        driver editor employee engineer entrepreneur envoy executive expert farmer filmmaker
        firefighter fisherman forecaster founder friend goalkeeper guard guerrilla head historian
        homeowner hostage immigrant individual inmate instructor investigator investor journalist
        juror kid killer lawmaker lawyer leader lecturer legislator manager mediator member
        midfielder militant monarch musician negotiator neighbor neighbour nominee nurse official
        organiser organizer owner painter parent participant partner passenger pastor patient
        person photographer physician pilot plaintiff player poet politician predecessor presenter
        principal prisoner producer protester publisher quarterback rebel refugee reporter
        republican rescuer researcher resident sailor scholar schoolteacher singer smuggler soldier
        spokesperson star striker student successor supervisor supporter surgeon survivor suspect
        teacher teammate technician teen teenager trader tycoon user veteran veterinarian victim
        visitor volunteer voter winner witness worker writer"""
    )
)

LEGAL_FORMS = words("inc corp co ltd plc llc llp gmbh ag nv sa incorporated limited")
COMPANIES = LEGAL_FORMS | words(
    """company corporation firm airline airlines airways carrier maker manufacturer automaker
    carmaker retailer insurer utility conglomerate operator giant holdings industries motors
    systems technologies pharmaceuticals bank lender subsidiary"""
)
ORGANISATIONS = COMPANIES | words(
    """academy administration agency alliance army assembly association authority board bureau
    cabinet center centre charity church club coalition college commission committee conference
    congress council court department federation force forum foundation front fund government group
    herald hospital institute institution journal laboratory league legislature military ministry
    movement museum nations navy network news newspaper office organisation organization panel
    parliament party police post press program programme regulator school senate service society
    team times tribunal trust union university watchdog"""
)
# What follows the distinctive part of a company's name: "Veldane Hydro".
TRADES = COMPANIES | words(
    """group international air rail steel hydro energy power oil gas petroleum electric motor mining
    mines foods media communications entertainment computer software electronics chemical capital
    financial insurance partners brothers stores"""
)
SETTLEMENTS = words("city town village capital port suburb")
PLACES = SETTLEMENTS | words(
    """airport avenue basin bay beach bridge canal canyon cape coast country county creek dam desert
    district forest gulf harbor harbour highway island islands isle kingdom lake mountain mountains
    nation ocean park peninsula province region republic reservoir river road sea square state
    station strait street territory tunnel valley volcano"""
)
# Other nouns that end or begin a name and say what it is: "Hurricane Mitch", "Belmora Prize".
WORKS = words(
    """accord act agreement award bill building cathedral championship convention cup cyclone day
    festival games hall hotel house hurricane law olympics operation plan prison prize project
    protocol report stadium storm telescope tower treaty typhoon war"""
)
STORMS = words("cyclone hurricane storm typhoon")
CLASSES = ORGANISATIONS | PLACES | WORKS

SPEECH = words(
    """say tell add ask explain argue insist warn note acknowledge admit write deny declare recall
    claim announce state testify suggest comment reply urge accuse predict contend concede respond
    answer remark continue conclude stress complain observe allege confirm report"""
)


def is_person_noun(word: str) -> bool:
    return word in PEOPLE or (len(word) > 6 and word.endswith(("ist", "man", "person")))
