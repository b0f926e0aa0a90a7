# What the acts of three-acts.yaml share.
preset: risky
rooms:
  monster: { variantGap: 1 }
