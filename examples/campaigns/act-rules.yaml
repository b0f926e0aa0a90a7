# What the acts of three-acts.yaml share.
preset: lively
rooms:
  monster: { variantGap: 1 }
