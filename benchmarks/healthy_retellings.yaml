# Six retellings of each BATS story, as healthy speakers might tell it after hearing it once.
# A language model wrote them from the stories, without looking at their checklists.
AuntMother:
  - >-
    This was a conversation between a young man and his aunt. When he was seven, his father murdered his
    mother. He and his little sister went to live with their aunt. She had no idea how to be a parent. She had
    always been the fun aunt who jumped on the bed with them. One time he had surgery, and he asked for his
    mommy, and she said I'm right here. She tried to cook their mom's food but they wouldn't eat it. Now she
    thinks of them as her son and daughter. He is very grateful to her.
  - >-
    So Phil and his sister heard their parents fighting one night, and the father killed the mother. The kids
    were seven and four. They moved in with their aunt Abby. She lived in a small condo and she panicked. She
    became a parent overnight. Phil is twenty-three now and he is interviewing her. She says she considers them
    her own children. He thanked her for everything she did. She wanted the house to be full of love, and it is.
  - >-
    It's a sad one. A man killed his wife, and the two children were raised by their aunt. The aunt didn't know
    how to parent. The boy had an operation and woke up calling for his mother. The aunt's voice sounded like
    his mother's, so she just said I'm here. He calmed down. At first they were her niece and nephew. Now they
    are her son and her daughter. They both feel really lucky to have each other.
  - >-
    A nephew talks with his aunt on StoryCorps. His father murdered his mother in 1995. So he and his sister
    went to live with her. He asked her what it was like to become a mom so suddenly. She said it was scary. She
    knew how to be an aunt but she didn't know how to be a mother. She kept thinking her sister would come and
    pick them up. Today she sees them as her own kids. Their home is filled with love.
  - >-
    There were two little kids, a boy and a girl. Their parents had an argument and their dad killed their mom.
    Their aunt took them in. It was hard for her because she couldn't just be fun anymore. She tried to make
    the meals that their mother made, and the kids hated that. The boy is grown up now. He told her he
    appreciates what she did for them. She is grateful to have them in her life.
  - >-
    Phil lost his mother when he was seven years old. His father murdered her. Phil and Laura went to live with
    their mother's sister. She felt panicky at first. Phil had a minor surgery and he asked for his mom in the
    recovery room. His aunt told him she was right there. Over the years they became a real family. She thinks
    of Phil as her son. He says the tragedy taught them what family means.
Ferguson:
  - >-
    This was about the protests in Ferguson after the police shot Michael Brown. A photographer took a picture
    of two strangers. A young black man was crying, and an older Latina woman comforted him. She put her hand on
    his chest. The photo won a Pulitzer Prize. He didn't like the picture because it made him look vulnerable.
    He said it was really warrior spirit. The two of them became friends. They changed each other's lives.
  - >-
    Five years ago people were protesting the shooting of a black teenager. The police were coming at them in
    riot gear. Jamell had tears running down his face. He was naming all the people the police had beaten.
    Elizabeth reached out and touched his shoulder. Somebody took a photo of that moment. They didn't know each
    other at all. Now they are good friends. He says you need blankets and hugs, and not only swords and shields.
  - >-
    A man and a woman met at a demonstration in Ferguson, Missouri. He was very angry and he was crying. She
    just felt it was the human thing to do, so she comforted him. A photographer captured the moment, and the
    picture won a prize. The man did not like the photo. People thought he looked weak. He has watched a lot of
    young men die in St. Louis. She told him that he changed her life.
  - >-
    So there's this famous photograph from Ferguson. There was a protest because Michael Brown had been shot.
    The photo shows a young African American man in tears. An older woman put her hand on him. They were
    strangers. They came back five years later to talk about it. He said he wasn't vulnerable, he felt righteous
    anger. That day changed both of them. A friendship grew out of it.
  - >-
    Two people remember the night they met. They were at a protest outside the police station. The police
    advanced in full riot gear. The young man was crying and his fists were clenched. The woman put her hand on
    his chest. The picture of them won the Pulitzer. He didn't want to need any help. But he appreciates it
    now. He said that a village needs hugs too.
  - >-
    It was about Ferguson, where a black teenager was killed by the police. People marched in protest. A Latina
    woman comforted a young black man, and a photographer took their picture. He hated the photo at first. He
    thought it showed a vulnerable black guy. He didn't know Michael Brown, but he knew how it feels to lose
    somebody. The woman said he changed her life, and he said the same. They became friends.
MarcusYam:
  - >-
    Marcus Yam is a photojournalist. He covers wildfires in California. One time he waited too long on a hill
    and he had to drive through a wall of flames. At another fire he took a picture of a house with a tattered
    American flag. The homeowner saw him and thought he was a vulture. But then the owner looked at his work
    and changed his mind. He wrote Marcus a beautiful letter. He sent him the old flag.
  - >-
    This guy is a photographer, and he says he's always been a busybody. As a student he drove up to farms and
    asked to take pictures. He has been to almost every big wildfire in California. The biggest was the Thomas
    Fire. The firefighters ran out of units. He drove through the fire and he could feel the heat in his car.
    He photographed a home with a flag. The owner later wrote him a letter and said he respected him.
  - >-
    The story is about a photojournalist who photographs wildfires. People think the media are insensitive,
    but he is just doing his job. He took a photo of a torn flag in front of a house. The man who owned the house
    was angry about it. Later the man looked up his portfolio. He wrote a letter to apologize. The house
    survived the fire. The man gave the flag to the photographer.
  - >-
    Marcus takes pictures of disasters, mostly fires. He listens to people and comforts them. Once he got
    caught in a fire and drove through the flames. The main thing was the flag. He saw a house surrounded by
    fire, and he took a picture of its American flag. The homeowner thought he was exploiting people's misery.
    Then the homeowner saw his photos. He said he had been wrong. He asked Marcus to take care of the flag.
  - >-
    A young man works as a photojournalist in California. He goes to all the wildfires. He almost got burned
    once because he waited too long. He felt the heat through the car. He took a picture of an old flag on
    somebody's home. The homeowner wrote him a letter. The letter said that his pictures show real human
    emotion. The house didn't burn down. The owner put up a new flag and gave him the old one.
  - >-
    So Marcus Yam is a news photographer. He was always curious about people. He covered the Thomas Fire,
    which was out of control. At a different fire he jumped out of his car and photographed a tattered flag.
    The owner of the house was watching him. The owner thought he was just another vulture. Afterwards he
    followed Marcus's coverage, and he sent him a letter. He told Marcus that he had his respect.
NaomiDeLaRosa:
  - >-
    Naomi's mother was deported when Naomi was nine years old. Her mother had crossed the border illegally.
    Naomi had to be the mom of the family. Her little brother cried every night. She got depressed, but she
    always smiled at school. Her father is eighty-six and she takes care of him. She graduated from high school.
    She surprised her dad with her diploma, and he cried. She got a full scholarship to the University of
    Arizona. She did it for her parents.
  - >-
    This is a girl whose mom got deported to Mexico. The mom used to clean motel rooms. She can't come back
    for ten years. So the girl took care of her little brother. She also became her father's caregiver, because
    he is very old. It was really tough on her. But she finished high school. Her dad was so proud of her. Now
    she is a freshman in college.
  - >-
    A young woman tells about her family. Her mother was deported when she was nine. She had to be a mother, a
    sister and a student all at once. She cried every night with her brother. She hid her feelings at school. On
    graduation night she showed her father the diploma. They both cried. She overcame all those obstacles. She
    has a full ride to the university.
  - >-
    Naomi is eighteen and goes to the University of Arizona. When she was little, her mom was sent back to
    Mexico. Her brother was only four. Naomi raised him. She suffered from depression. Her dad used to take her
    to McDonald's, and now she cares for him. She graduated, and her father said he was proud of her. She said
    she did it all for her mom and dad.
  - >-
    It was about immigration. The mother came here illegally and she was deported. The daughter was just a
    child. She became the mother figure for her younger brother. Her father is elderly, so they switched roles.
    A lot of kids would give up, but she graduated from high school. She surprised her father with the diploma.
    He started crying. She won a full scholarship.
  - >-
    So this girl's mother got deported about ten years ago. The girl had to do everything at home. Her little
    brother cried for his mom every night. She was depressed, but she put on a smile so nobody would ask. She
    looks after her dad, who is eighty-six. Her graduation was a very emotional night. She is going to college on
    a scholarship. She did it for her parents.
NoHandbook:
  - >-
    A mother talks with her ten-year-old son about active shooter drills. She only had fire drills and tornado
    drills when she was in school. The teacher locks the door and turns off the lights. The teacher pushes a desk
    against the door, and the boy helps her. The kids are supposed to stand at the back wall. But he stands in
    front of the class. He wants to take the bullet for his friends. His mother wants him to be selfish and come
    home. He says it is his choice. She doesn't know what to say.
  - >-
    Desmond is in fifth grade in Houston. His school has active shooter drills. He saw his teacher struggling
    with the desk, so he helped her push it. Then he stood in front of his classmates. He would die to save his
    friends. He said twenty-two kids could go home and not just one. His mom needs him to come home. She can't
    change his mind. She says there is no handbook for this.
  - >-
    This one was a mom and her little boy. He is ten. He explained what they do in a shooter drill. They lock
    the door, and they block it with a big desk. The children go to the back of the room. He decided to stand in
    front to protect the others. His mother was upset. She asked him not to do that. He told her that she raised
    a good person. She was speechless.
  - >-
    A boy asks his mother what drills she had as a kid. She had fire drills and tornado drills. He has active
    shooter drills. He helped the teacher move the desk in front of the door. He wants to take the bullet and
    save his friends. Nobody asked him to. His mother wants him to come home. He says that it's not her decision.
    She hopes it never happens. Their conversation always ends in silence.
  - >-
    It's about school shootings. A ten-year-old boy tells his mom about the lockdown drills. The teacher turns
    the lights off and locks the door. The class stands against the back wall, but the boy stands in front of
    them. He thinks it is better to lose one life than twenty-two. The mother tells him to be selfish. He says
    he would still do it. It's his choice. There's no handbook for a parent in that situation.
  - >-
    So Desmond and his mother discuss the shooter drills at his school. The teacher has to push a heavy desk
    behind the door. Desmond helps her with it. He stands in front of the class because he wants to save his
    friends. His mother finds that hard to accept, because he is so young. She wants him to come home safe. He
    won't change his mind. She doesn't know what to say to him.
RobinSteinberg:
  - >-
    Robin Steinberg is a lawyer and she runs the Bail Project. She used to be a public defender. Her clients
    couldn't afford bail. So they pleaded guilty just to go home. Jail is a terrifying place. People can lose
    their homes and their children. Her organization pays bail for poor people. The money comes back into the
    fund when the case is over. Seventy-five percent of people in jail are there because they can't pay bail.
    They haven't been convicted of anything.
  - >-
    This woman was a public defender. She saw that people go to jail because they have no money. She thinks
    that is wrong. Jail is violent, and you can be assaulted or even die there. She started the Bail Project. It
    uses donations to pay people's bail. She wants to open forty sites. Bail has created two systems of justice,
    one for the rich and one for the poor. She believes in the presumption of innocence.
  - >-
    It was about the bail system. An attorney explained that poor people can't pay bail. They sit in jail
    although they have not been convicted. Some of them plead guilty to get out. Even a few days in jail can
    ruin your life. You can lose custody of your kids or be deported. So she created a fund that pays bail for
    low-income people. She says the root of the problem is racism and inequality.
  - >-
    Robin is the CEO of the Bail Project. She wants to end mass incarceration. When she was a public defender,
    her clients didn't have the money for bail. Jail is a horrible place. The project pays their bail with
    donated money. The money revolves back into the fund. Most people in local jails just can't afford bail.
    People are supposed to be innocent until proven guilty.
  - >-
    A lawyer talks about bail. Bail was meant to release people, but now it keeps them locked up. The system
    favors the rich. Seventy-five percent of the people in jail cannot pay their bail. Terrible things happen
    to people in jail. They can lose their house and their family. She founded an organization that pays bail
    for them. Nobody should be in jail for being poor.
  - >-
    So this lady worked as a public defender, and she had no idea how bail worked. The judge would set bail
    and the client couldn't pay it. The client would plead guilty. Jail is dehumanizing and dangerous. She set
    up the Bail Project to help those people. It raises money and bails them out. These people haven't been
    convicted of a crime. She says we have to deal with structural racism.
Sept11:
  - >-
    Joseph was in New York for a meeting on September eleventh. He was on the hundred and fifth floor of the
    South Tower. He saw smoke and flames coming out of the North Tower. Then a plane hit his building. He got out.
    He took a train to Philadelphia, and nobody said a word. He rented a car and drove home to Illinois. His
    office thought he was dead. He went straight to the church. His wife jumped over the pew and hugged him. He
    knew he was home.
  - >-
    This man survived 9/11. He worked in insurance and he had a meeting at the World Trade Center. He looked out
    the window and saw black holes in the other tower. He managed to escape. The train was packed and totally
    silent. He drove fourteen hours' worth in eleven and a half. He called his wife. She told him there was a
    mass at their church. The church was full. His wife ran to him and gave him a big hug and a kiss.
  - >-
    A businessman from Illinois was in the World Trade Center when the first plane hit. He saw the fire, and
    the flames were so red. He made it out of the building. He just wanted to get home. He took the train to
    Philly and then he drove the rest of the way. He met his family at church. Everybody turned and stared at
    him. His wife hugged and kissed him. It was the best feeling of his life.
  - >-
    It's a memory of September eleventh. The man was in the South Tower when the North Tower was attacked.
    Seventeen minutes later a plane struck his tower. He escaped. He went to Penn Station and got on a train.
    No one spoke on the train. He got a rental car. He called his office, and they thought he had died. His town
    was holding a mass. He walked into the church, and his wife jumped over the pew. She hugged him.
  - >-
    Joe was visiting New York on business. He was high up in one of the twin towers. He saw the other tower
    burning. He got out safely. He drove back to Illinois really fast. He kept calling his wife. She said they
    were having a service at the church, and he said he would meet her there. The parking lot was packed like
    Christmas. His wife is not usually demonstrative, but she ran and kissed him. He felt he was finally home.
  - >-
    So a guy had an early meeting in the World Trade Center on 9/11. He was on the hundred and fifth floor. He
    saw smoke pouring out of the first tower. He got out of the building. He took a crowded train to
    Philadelphia. Then he drove home. His coworkers thought he was dead. He went to the church, where everyone
    was praying. His wife leaped over the pew and gave him a hug.
SylviaEarle:
  - >-
    Sylvia Earle is a marine biologist. She is eighty-three years old. When she was three, a wave knocked her
    down. Her mother let her run back into the water. She has loved the ocean ever since. She was the first woman
    to walk on the sea floor below a thousand feet. She rode down on the front of a submarine. She saw creatures
    with lights. She says that life depends on the ocean. We should take care of it.
  - >-
    This woman has explored the ocean for forty years. She was the first female chief scientist of NOAA. Time
    magazine named her a hero of the planet. She fell in love with the ocean as a little girl. She tested a
    special diving suit. She went down twelve hundred feet. The fish were all lit up, like a galaxy. She wants
    people to understand why the ocean matters. If the ocean dried up, we would die.
  - >-
    It's about an older lady who is a marine biologist. A wave knocked her over when she was a toddler, and she
    just smiled. Her mom let her go back in. Later she dived really deep in a pressure suit. She was strapped to
    the nose of a submarine. She saw jellyfish and squid that glowed. The ocean has ninety-seven percent of the
    earth's water. We can't live without the ocean.
  - >-
    Sylvia is a scientist who studies the ocean. She's in her eighties and she isn't slowing down. She got
    knocked off her feet by a wave at age three. She felt she belonged in the water. She walked on the bottom of
    the ocean, deeper than any woman before. She saw beautiful glowing animals down there. Every breath we take
    comes from the ocean. We should treat the ocean as if our lives depend on it.
  - >-
    A famous marine biologist talks about her passion for the sea. It began when she was three years old. She
    learned to dive. She went to the ocean floor on a submarine, like a hood ornament. She stepped off at four
    hundred meters. The creatures looked like little ocean liners with lights. She says it is hard to make
    people care. Without the ocean there would be no life.
  - >-
    So Sylvia Earle is an ocean explorer, and she is eighty-three. As a child she was hit by a wave. Her mother
    saw her smile and let her run back in. She was the first woman to dive past a thousand feet. She wore a new
    kind of suit. She saw fish with lights on their sides. Her message is that the ocean matters to all of us.
    Our lives depend on the ocean.
