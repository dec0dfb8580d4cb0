"""English nouns for people and animals, by class and sex."""

from extraction.languages.reference_terms import Being, Sex, by_word

BEINGS = by_word(
    {
        (Being.CHILD, Sex.UNKNOWN): "child baby babe infant kid toddler youngster orphan",
        (Being.YOUTH, Sex.MALE): "boy lad youth stripling schoolboy",
        (Being.YOUTH, Sex.FEMALE): "girl maiden lass lassie damsel wench virgin schoolgirl",
        (Being.YOUTH, Sex.UNKNOWN): "teenager",
        (Being.ADULT, Sex.MALE): "man fellow gentleman guy chap sir mister",
        (Being.ADULT, Sex.FEMALE): "woman lady dame madam crone hag",
        (Being.ANYONE, Sex.UNKNOWN): "person stranger friend guest visitor traveller traveler "
        "wanderer companion comrade creature wretch fool rogue rascal villain scoundrel simpleton "
        "darling dear sweetheart lover beloved prisoner victim owner hero heroine survivor client "
        "patient",
        (Being.BEAST, Sex.UNKNOWN): "animal beast brute monster bird fish insect pet",
        (Being.SPOUSE, Sex.MALE): "husband bridegroom groom suitor widower boyfriend",
        (Being.SPOUSE, Sex.FEMALE): "wife bride widow girlfriend",
        (Being.OFFSPRING, Sex.MALE): "son prince stepson grandson nephew godson heir",
        (Being.OFFSPRING, Sex.FEMALE): "daughter princess stepdaughter granddaughter niece "
        "goddaughter heiress",
        (Being.SIBLING, Sex.MALE): "brother stepbrother",
        (Being.SIBLING, Sex.FEMALE): "sister stepsister",
        (Being.SIBLING, Sex.UNKNOWN): "cousin twin sibling",
        (Being.PARENT, Sex.MALE): "father stepfather papa dad daddy",
        (Being.PARENT, Sex.FEMALE): "mother stepmother mamma mama mom mum mommy mummy",
        (Being.PARENT, Sex.UNKNOWN): "parent",
        (Being.ELDER, Sex.MALE): "grandfather grandpa uncle godfather",
        (Being.ELDER, Sex.FEMALE): "grandmother grandma granny aunt godmother",
        (Being.RULER, Sex.MALE): "king emperor sultan tsar czar caliph duke count earl baron lord "
        "master squire monarch",
        (Being.RULER, Sex.FEMALE): "queen empress duchess countess baroness mistress",
        (Being.MAGICAL, Sex.MALE): "wizard magician sorcerer giant dwarf ogre troll devil goblin "
        "gnome manikin mannikin genie god",
        (Being.MAGICAL, Sex.FEMALE): "witch sorceress enchantress fairy giantess ogress mermaid "
        "nymph nixie goddess",
        (Being.MAGICAL, Sex.UNKNOWN): "elf ghost spirit angel demon",
        (Being.TRADE, Sex.MALE): "miller huntsman hunter woodcutter woodman forester fisherman "
        "peasant countryman tailor shoemaker cobbler smith blacksmith shepherd herdsman "
        "swineherd knight soldier sailor robber coachman footman ferryman watchman waiter "
        "policeman fireman postman priest parson monk hermit landlord innkeeper host page "
        "steward butler chamberlain marshal",
        (Being.TRADE, Sex.FEMALE): "maid maidservant chambermaid housemaid nurse governess nun "
        "landlady hostess waitress shepherdess housekeeper midwife actress",
        (Being.TRADE, Sex.UNKNOWN): "servant cook baker butcher farmer gardener merchant doctor "
        "teacher judge mayor captain guard messenger beggar thief musician weaver carpenter "
        "apprentice neighbour neighbor driver officer clerk pupil student slave chief boss pilot "
        "chef author actor editor vet",
        (Being.ANIMAL, Sex.UNKNOWN): "ant ape ass badger bat bear beaver bee beetle boar bull "
        "butterfly calf camel cat chick chicken cock colt cow crab crane cricket crocodile crow "
        "cub deer dog donkey dove dragon drake duck duckling eagle eel elephant falcon fawn flea "
        "fly foal fox frog gander goat goose grasshopper gull hare hawk hedgehog hen heron horse "
        "hound jackal kitten lamb lark lion lizard magpie mare mole monkey mouse mule nightingale "
        "otter owl ox parrot peacock pig pigeon pony puppy rabbit ram rat raven robin roe rooster "
        "seal serpent sheep snail snake sparrow spider squirrel stag stork swallow swan tiger "
        "toad tortoise turtle wasp weasel whale wolf worm wren seagull shark",
    }
)
