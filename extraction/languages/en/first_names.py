"""Common English first names, by the sex that they show."""

from extraction.languages.reference_terms import Sex, by_word

_FEMALE = """
    abby abigail alice amanda amelia amy andrea angela ann anna anne barbara beth betty
    brenda carol caroline catherine charlotte chloe christine claire clara cynthia deborah
    diana diane donna dorothy eleanor elena elizabeth ella ellen emily emma eva fatima grace
    hannah heather helen irene isabel isabella jane janet jennifer jenny jessica joan joyce
    judith judy julia julie karen kate katherine kathleen laura lauren lily linda lisa
    louise lucy margaret maria marie martha mary megan melissa michelle molly nancy naomi
    natalie nicole nina nora olivia pamela patricia rachel rebecca rosa rose ruth sally
    samantha sandra sara sarah sharon sofia sophia sophie stephanie susan sylvia teresa
    victoria virginia wendy"""
_MALE = """
    aaron adam ahmed alan albert alexander andrew anthony arthur ben benjamin bill bob brian
    bruce carl carlos charles christopher daniel david dennis donald douglas edward eric
    ethan frank fred gary george gregory harold harry henry jack jacob james jason jeffrey
    jim joe john jonathan jose joseph joshua juan justin keith kenneth kevin larry liam luis
    luke marcus mark martin matthew michael mike mohammed nathan nicholas noah oliver omar
    oscar patrick paul peter phil philip ralph raymond richard robert roger ronald ryan
    samuel scott simon stephen steve steven thomas tim timothy tom victor walter william"""
FIRST_NAMES = by_word({Sex.FEMALE: _FEMALE, Sex.MALE: _MALE})
