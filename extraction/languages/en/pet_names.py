"""English pet names that are not just the start of their first name."""

from extraction.languages.reference_terms import full_names_by_pet_name

PET_NAMES = full_names_by_pet_name(
    """
    albert: bert bertie; alexander: alec sandy; alfred: fred; andrew: drew; anne: ann annie nan
    nancy; anthony: tony; augustus: gus; barbara: babs; bridget: biddy; caroline: carrie;
    catherine: cathy kate katie kitty kit; cecilia: sissy cissy; charles: charlie charley chuck;
    charlotte: lottie lotty; christopher: kit; dorothy: dolly dot dora; dorothea: dolly dodo dora;
    edmund: ned ted; edward: ned ted teddy eddie; eleanor: nell nelly nellie nora; elizabeth: eliza
    liz lizzy lizzie liza beth bess bessy bessie betsy betty libby; ellen: nell nelly nellie;
    esther: hetty; frances: fanny; francis: frank; frederick: fred freddy freddie; gertrude: trudy;
    harriet: hatty hattie; helen: nell nelly nellie; henrietta: hetty etta; henry: harry hal hank;
    herbert: bertie; isabella: bella belle; james: jim jimmy jem jamie; jane: jenny janet;
    jacob: jake; john: jack johnny; joseph: joe joey; katherine: kathy kate katie kitty kit;
    lawrence: larry laurie; louisa: loo lou; margaret: meg maggie madge peg peggy margery;
    martha: patty matty; mary: molly polly; matilda: tilly tilda; michael: mike mick; nicholas:
    nick; rebecca: becky; richard: dick dicky rick; robert: bob bobby robin; sarah: sally; stephen:
    steve; susan: sue susie sukey; theodore: ted teddy; thomas: tom tommy; william: bill billy
    """
)
