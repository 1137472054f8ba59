# A person with her own activities, items, circumstances, voice and story. docs/library.md explains the keys.
# She is an invented character, and all of this is model-written.
# coopera humans show examples/beekeeper.yaml
format: 1
name: Hazel
persona: Hazel, 64, is a retired postwoman who keeps six hives behind her cottage. She is patient, blunt and never
  idle. She drinks tea all day, and works to the radio.
home: beekeeper_home.yaml
life: retired
season: spring
appearance: {figure: feminine, hair: short, hair_colour: "#d0d0d0", shirt_colour: "#6b8f2f"}
model_free: true

activities:
  cleaning the smoker:
    group: repairs
    at: [potting bench, workbench]
    main: smoker
    motion: wipe
    must: hive tool
    with: [cloth, rubber gloves, hand brush, newspaper]
    likings: [drink, sound]
    begins: [get the smoker ready for, scrape the tar out of the smoker]
    like: get the smoker ready for the hives
    says: {smoker: wipe down the smoker, hive tool: scrape off the tar with the hive tool}
  waxing hive frames:
    group: crafts
    at: [workbench, dining table]
    main: hive frame
    motion: hammer
    must: beeswax
    with: [hive tool, hammer, paintbrush, reading glasses]
    likings: [drink, sound]
    begins: [wax some frames for, mend last year's frames]
    like: wax some frames for the new colony
    says: {hive frame: square up a hive frame, beeswax: rub on some beeswax}

announcements:
  waxing hive frames: [The girls will want more room to build soon., Let's get the new colony's furniture made.]

tastes:
  likings:
    drink: {usually: tea}
    sound: {usually: radio}

circumstances:
  stung:
    kind: hint
    lasts: day
    brings: lotion
    during: [crafts, repairs, reading, television]
    task: dab the sting with the lotion
    because: One of the girls had got me on the wrist.
    says: [One got up my sleeve. That'll itch until bedtime., This wrist is going to want soothing all day.]
  sticking drawer:
    kind: hint
    brings: beeswax
    during: [paperwork, crafts, cleaning]
    because: The drawer was sticking again.
    says: That drawer's sticking again. Its runners want a rub with something from the girls.
  honey judging:
    kind: standing wish
    lasts: 3
    avoids: [tea, coffee]
    instead: water bottle
    about: is keeping her palate clear for the honey show
    because: I was saving my palate for the judging.
    says: I judge the honey show on {until}. Until then I drink nothing that tastes of anything.

voice:
  manner: ["{remark}", "Right then. {remark}"]
  needed: ["Aye, I need the {item}."]
  not_needed: ["No, leave the {item} be."]

story:
  - {day: 1, hour: 9, activity: cleaning the smoker, intention: get the smoker ready for the first inspection,
     says: Warm enough to open the hives at last.}
  - {day: 1, hour: 10, activity: waxing hive frames, intention: wax some frames for a swarm, circumstance: stung}
  - {day: 2, hour: 9, circumstance: honey judging}
  - {day: 3, hour: 15, says: They've swarmed into the vicar's pear tree.}
