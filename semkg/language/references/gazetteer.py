"""Well-known names, which the parser's labels alone do not tell apart."""

from semkg.language.references.lexicon import words

COUNTRIES = words(
    """afghanistan albania algeria america angola argentina armenia australia austria azerbaijan
    bahrain bangladesh belarus belgium bolivia bosnia botswana brazil britain bulgaria burma burundi
    cambodia cameroon canada chad chile china colombia congo costa_rica croatia cuba cyprus
    czech_republic czechoslovakia denmark east_germany ecuador egypt el_salvador england eritrea
    estonia ethiopia fiji finland france germany ghana greece guatemala haiti honduras hungary
    iceland india indonesia iran iraq ireland israel italy ivory_coast jamaica japan jordan
    kazakhstan kenya korea kosovo kuwait kyrgyzstan laos latvia lebanon liberia libya lithuania
    malaysia mali mexico mongolia morocco mozambique myanmar namibia nepal netherlands new_zealand
    nicaragua niger nigeria north_korea norway oman pakistan panama paraguay peru philippines poland
    portugal qatar romania russia rwanda saudi_arabia scotland senegal serbia sierra_leone singapore
    slovakia slovenia somalia south_africa south_korea soviet_union spain sri_lanka sudan sweden
    switzerland syria taiwan tanzania thailand tunisia turkey uganda uk ukraine united_kingdom
    united_states uruguay us uzbekistan venezuela vietnam wales west_germany yemen yugoslavia zambia
    zimbabwe"""
)
REGIONS = COUNTRIES | words(
    """africa antarctica asia europe alabama alaska arizona arkansas california colorado connecticut
    delaware florida georgia hawaii idaho illinois indiana iowa kansas kentucky louisiana maine
    maryland massachusetts michigan minnesota mississippi missouri montana nebraska nevada
    new_hampshire new_jersey new_mexico new_york north_carolina north_dakota ohio oklahoma oregon
    pennsylvania rhode_island south_carolina south_dakota tennessee texas utah vermont virginia
    washington west_virginia wisconsin wyoming"""
)

# Given names that are seldom borne by the other sex.
MEN = words(
    """aaron abdul abdullah adam ahmad ahmed alan albert alberto alexander alfred ali andrew andy
    anthony antonio arnold arthur barack barry ben benjamin bernard bill billy bob boris brad brian
    bruce carl carlos charles christopher craig dan daniel dave david dennis dick dmitry don donald
    doug douglas ed edward eric francisco frank fred gary george gerald gordon greg gregory hans
    harold harry hassan helmut henry howard hugo ian ibrahim ivan jack jacob jacques james jason
    javier jeff jeffrey jeremy jerry jim jimmy joe john jon jonathan jorge jose josé joseph josh
    joshua juan justin karl keith ken kenneth kevin larry lawrence leonard louis luis mahmoud manuel
    marc mark martin matt matthew michael miguel mike mikhail mohamed mohammad mohammed muhammad
    nathan neil nelson nicholas nick nicolas omar patrick paul pedro peter phil philip pierre ralph
    ray raymond richard rick rob robert roberto roger rolf ron ronald roy russell ryan samuel scott
    sean sergei simon stanley stephen steve steven ted theodore thomas tim timothy todd tom tomas
    tony victor vincent vladimir walter warren wayne william"""
)
WOMEN = words(
    """alice alison amanda amy ana angela ann anna anne barbara beth betty brenda carla carol
    caroline carolyn catherine charlotte cheryl christina christine cindy claire claudia cynthia
    deborah debra denise diana diane donna dorothy elaine elena elizabeth ellen emily emma eva
    fatima fiona gloria hannah heather helen hillary irene isabel jane janet jennifer jenny jessica
    jill joan joanne joyce judith judy julia julie karen kate katherine kathleen kathy katie laura
    lauren linda lisa louise lucy madeleine margaret maria maría marie marilyn martha mary megan
    melissa michelle monica nancy natalie nicole nina olga olivia pamela patricia paula petra rachel
    rebecca rita rosa ruth sally sandra sara sarah sophie stephanie susan suzanne teresa theresa
    tina valerie victoria wendy zoe zoë"""
)
# Chinese and Korean family names, which stand first.
FAMILY_FIRST = words(
    """ban cai cao chen cheng cho choi chung deng feng gao guo han hu huang jiang kang kim lee li
    liang lin liu lu luo ma mao moon park peng qian roh song sun tang wang wei wen wu xi xie xu
    yang yoon yu zeng zhang zhao zheng zhou zhu"""
)
