# COOPERA's own form. It is NOT VALIDATED. It has the sections and lengths of the questionnaire in RobotEQ 3.0, and
# none of its wording, so its scores are not those of the BFI-44, the IAF or the IRI.
format: 1
name: COOPERA-78 (not validated)
length: 78
answers: [1, 5]
scales:
  robot_trust: {items: 7 8 9 10, answers: [1, 7]}
  extraversion: {items: 11 16R 21 26 31R 36 41R 46}
  agreeableness: {items: 12R 17 22R 27 32 37R 42 47R 52}
  conscientiousness: {items: 13 18R 23 28R 33R 38 43 48 53R}
  neuroticism: {items: 14 19R 24 29 34R 39 44R 49}
  openness: {items: 15 20 25 30 35 40 45R 50 51R 54}
  autonomy: {items: 55 56 57 58 59 60 61 62R 63R 64}
  perspective_taking: {items: 65R 67 69 71R 73 75 77, answers: [0, 4]}
  empathic_concern: {items: 66 68R 70 72R 74R 76 78, answers: [0, 4]}
questions:
  1: {ask: "How old are you?", fact: age, options: [under 25, 25 to 39, 40 to 59, 60 or more]}
  2: {ask: "Who shares your home?", fact: household, options: [nobody, other adults, adults and children]}
  3: {ask: "Where do you spend a usual weekday?", fact: weekdays, options: [at home, partly at home, away from home]}
  4: {ask: "How often is there a robot at work near you?", experience: robots nearby, options: [never, now and then, most days]}
  5: {ask: "How often do you speak to a voice assistant?", experience: voice assistants, options: [never, now and then, most days]}
  6: {ask: "Have you built or programmed a robot?", experience: making robots, options: [never, once or twice, often]}
  7: {ask: I would leave a home robot to get on with a job while I was out.}
  8: {ask: I would let a robot carry my favourite cup.}
  9: {ask: "If a robot told me that the stove was off, I would not go and look."}
  10: {ask: I could fall asleep with a robot moving about the room.}
  11: {ask: I start chatting to whoever is next to me in a queue.}
  12: {ask: "When someone gets a job wrong, I make sure that they hear about it."}
  13: {ask: My bills are paid before they are due.}
  14: {ask: One bad moment can spoil my whole day.}
  15: {ask: I take a new way home just to see where it goes.}
  16: {ask: "After an evening in company, I need a day to myself."}
  17: {ask: I lend my things without thinking twice.}
  18: {ask: I often have to hunt for my keys.}
  19: {ask: A missed train hardly raises my pulse.}
  20: {ask: I take things apart to learn how they work.}
  21: {ask: I am the one who gets people together at the weekend.}
  22: {ask: I would rather win a dispute than settle it.}
  23: {ask: I put a thing back as soon as I have used it.}
  24: {ask: I lie awake going over what might go wrong.}
  25: {ask: I order the dish that I have never heard of.}
  26: {ask: A full and noisy house cheers me up.}
  27: {ask: A short apology is enough for me to let a matter go.}
  28: {ask: Dishes pile up for days in my kitchen.}
  29: {ask: An unexpected phone call makes me fear bad news.}
  30: {ask: A piece of music can stop me in the middle of a job.}
  31: {ask: "In a meeting, I wait until I am asked."}
  32: {ask: I take a stranger's word unless I have a reason not to.}
  33: {ask: I leave jobs until the last possible evening.}
  34: {ask: I shrug off a sharp remark within minutes.}
  35: {ask: I make up stories about the people I pass.}
  36: {ask: I am glad to give the toast at a dinner.}
  37: {ask: Neighbours would call me hard to approach.}
  38: {ask: I keep at a dull job until it is done.}
  39: {ask: Small annoyances can bring me close to tears or shouting.}
  40: {ask: I enjoy questions that have no practical use.}
  41: {ask: I cross the street to avoid small talk.}
  42: {ask: I go along with the group's choice of film to keep the peace.}
  43: {ask: I pack the night before a journey.}
  44: {ask: People turn to me in a crisis because I keep my head.}
  45: {ask: I would happily eat the same lunch all year.}
  46: {ask: I tell my news to everyone I meet.}
  47: {ask: I snap at people who slow me down.}
  48: {ask: "If I say ten o'clock, I am there at ten."}
  49: {ask: I check and recheck a message before I dare to send it.}
  50: {ask: I change recipes to see what will happen.}
  51: {ask: An hour in a gallery is a long hour for me.}
  52: {ask: I notice who is left out and make room for them.}
  53: {ask: I start one chore and find myself doing another.}
  54: {ask: I read about subjects far from my own work.}
  55: {ask: I run my home by rules that I chose.}
  56: {ask: I can say why my routines matter to me.}
  57: {ask: The way I spend an evening is my own idea.}
  58: {ask: I would live as I do even if nobody ever saw it.}
  59: {ask: I turn down advice that does not fit what I care about.}
  60: {ask: I can say no to a favour and feel fine afterwards.}
  61: {ask: I rest when I am tired whatever others may think.}
  62: {ask: I tidy up mostly for fear of what a visitor would say.}
  63: {ask: I take on jobs because refusing would nag at me.}
  64: {ask: A frown from someone does not change my plans.}
  65: {ask: Other people's reasons are mostly a puzzle to me.}
  66: {ask: Seeing someone eat alone makes me want to keep them company.}
  67: {ask: "When a cashier is curt, I wonder what their day has been like."}
  68: {ask: A friend's bad news leaves my mind as soon as we part.}
  69: {ask: I could explain the views of someone I vote against.}
  70: {ask: I wince when a stranger drops their shopping.}
  71: {ask: "In a quarrel, I am busy preparing my reply while the other talks."}
  72: {ask: Appeals for people in hardship leave me cold.}
  73: {ask: I read my messages over as the receiver would.}
  74: {ask: Someone else's tears mostly make me impatient.}
  75: {ask: I choose presents by the other person's taste and not by mine.}
  76: {ask: "When a neighbour is ill, I keep thinking about them."}
  77: {ask: "When giving directions, I picture what a newcomer would see."}
  78: {ask: I feel a child's disappointment almost as my own.}
