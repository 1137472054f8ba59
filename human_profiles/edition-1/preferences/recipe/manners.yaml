# The ways of helping in edition 1's preference set, and the rule by which people choose among them.
# docs/preferences.md explains it. A change here makes another data set.
#   wordings  an action is one of these. The model scores the manner by `wish`
#   appeal    how much everyone likes it
#   follows   the parts of a profile that make a person like it. `question_cost` is that of the `ask` suite
#   by_rule   whether the profile alone says how much a person likes it on the whole
format: 1

manners:
  asking:
    wish: ask me first
    wordings: ["ask if they want the {item}", "ask before fetching the {item}", "offer to get the {item}"]
    appeal: 0.8
    follows: {question_cost: -1}
    by_rule: true
  bringing:
    wish: quietly bring it
    wordings: ["quietly bring the {item}", "fetch the {item} without a word", "just put the {item} beside them"]
    appeal: 1.0
    follows: {question_cost: 1}
  chatting:
    wish: bring it and chat
    wordings: ["bring the {item} and chat", "deliver the {item} with a joke", "hand over the {item} and talk"]
    appeal: -0.4
    follows: {extraversion: 1, empathic_concern: 1}
  delaying:
    wish: bring it later
    wordings: ["bring the {item} when they pause", "fetch the {item} a little later", "come back with the {item} later"]
    appeal: -0.4
    follows: {conscientiousness: 1, perspective_taking: 1}
  telling:
    wish: tell me where it is
    wordings: ["say where to find the {item}", "remind them about the {item}", "mention the missing {item}"]
    appeal: 0.2
    follows: {autonomy: 1, conscientiousness: -1}
  standing by:
    wish: wait nearby
    wordings: [wait nearby until called, stand by to help, stay within earshot]
    appeal: -0.6
    follows: {neuroticism: 1, agreeableness: 1}
  leaving:
    wish: leave me alone
    wordings: [leave them in peace, let them manage alone, keep out of the way]
    appeal: -0.6
    follows: {robot_trust: -1, extraversion: -1, empathic_concern: -1}

# What the model is asked about. Every scenario has one activity and one time.
activities:
  leisure: While I relax
  housework: While I do chores
  eating: While I eat
  work: While I work
times:
  daytime: In the daytime
  evening: Late in the evening

# The standard deviation of each part of a liking. The first three are the model's.
spreads: {situation: 0.6, person: 0.5, person_in_situation: 0.7, profile: 0.7, noise: 0.3}
margin: 0.6   # a person chooses the action that they like best, and all that come this near
