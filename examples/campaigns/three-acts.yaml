# A run of three acts. Each fight's node names its encounter as its `variant`.
# `--seed` gives another run.
seed: three-acts
stages:
  - name: forest
    levels: 1
    map:
      file: act-rules.yaml
      floors: 15
      rooms:
        monster:
          variants:
            slime: { weight: 3, maxFloor: 5 }
            rat: {}
            wolf: {}
            bandit: {}
            bear: { weight: 2, minFloor: 6 }
        elite: { variants: { ogre: {}, witch: {} } }
        boss: { variants: { treant: {}, huntress: {} } }
    data: { title: The Old Forest, gold: 100 }

  - name: mines
    levels: 1
    map:
      file: act-rules.yaml
      floors: 16
      rooms:
        monster:
          variants:
            beetle: { weight: 3, maxFloor: 5 }
            bat: {}
            goblin: {}
            spider: {}
            golem: { weight: 2, minFloor: 6 }
        elite: { variants: { troll: {}, foreman: {} } }
        boss: { variants: { worm: {}, forge-king: {} } }
    data: { title: The Deep Mines, gold: 150 }

  - name: citadel
    levels: 1
    map:
      file: act-rules.yaml
      floors: 17
      rooms:
        monster:
          variants:
            page: { weight: 3, maxFloor: 5 }
            archer: {}
            knight: {}
            cultist: {}
            gargoyle: { weight: 2, minFloor: 6 }
        elite: { variants: { champion: {}, warlock: {} } }
        boss: { variants: { dragon: {}, lich: {} } }
    data: { title: The Citadel, gold: 200 }
