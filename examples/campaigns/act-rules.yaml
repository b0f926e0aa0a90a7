# What the acts of three-acts.yaml share.
generator: 2
preset: risky
rooms:
  monster: { variantGap: 1 }
