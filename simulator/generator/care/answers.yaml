# What a member says on a topic: `holds` if it amounts to the risk as the manual defines it, and
# `nearly` if it only sounds as though it might. {I}, {my}, {me}, {am}, {have} and {s} let a proxy say it.
cost_barrier:
  topic: cost
  holds:
    - "The copays went up in April. {I} put off the specialist last month because {I} couldn't pay for the visit."
    - "There's a bill sitting here that {I} can't pay, so {I} canceled the next visit rather than add to it."
  nearly:
    - "The copays are robbery, and {I} complain{s} every time. But they get paid, and {I} {have} never gone without over it."
    - "Two years back {I} skipped visits to save money. Since the plan changed, that hasn't happened once."
food_insecurity:
  topic: food
  holds:
    - "It's fine most of the month. The last week the money's gone and it's crackers, or nothing, until the check comes."
    - "{I} wouldn't call it a problem. The groceries ran out twice this spring with nothing left to buy more, but {I} got by."
  nearly:
    - "{I} get{s} a box from the church on Fridays, mostly for the company. There's always been enough, and no worry about it."
    - "{I} skip{s} lunch a lot, but that's from not bothering. The cupboard is full."
housing_instability:
  topic: housing
  holds:
    - "The place itself is fine. The landlord's selling, though, and {I} {have} to be out by August with nowhere lined up."
    - "{I} {am} two months behind on the rent, and a notice came on Friday."
  nearly:
    - "{I} moved in March, which was a headache. The new lease runs two years and the rent is paid up."
    - "The rent went up and the faucet drips. It gets paid on time, and nobody's going anywhere."
transport_barrier:
  topic: transport
  holds:
    - "The car died in April. {I} missed a doctor's visit last month for want of a ride, and there's no ride for the next one either."
    - "A neighbor used to drive {me}, but she moved. {I} had to cancel twice since Easter because there was no way to get there."
  nearly:
    - "{I} gave up driving last year. The county van takes {me}, and it has never once made {me} miss anything."
    - "It's two buses and it takes all morning, but {I} always get{s} there."
utility_needs:
  topic: utilities
  holds:
    - "The lights are on. There is a pink letter from the electric company, saying they'll shut it off on the 30th."
  nearly:
    - "The power was out for two days after that storm in May, the whole street. The bills are all paid."
    - "They did threaten to cut off the gas, but that was three winters ago. It's been paid up since."
unsafe_at_home:
  topic: safety
  holds:
    - "Mostly. My nephew comes around for money, and when he's angry he shoves me. Last week he said he'd do worse. He's away until Thursday."
  nearly:
    - "The street's gotten noisy and somebody's bike was stolen. Nobody has ever hurt me or threatened me, though."
fall_risk:
  topic: falls
  holds:
    - "Nothing serious. {I} went down in the kitchen in February, and once on the porch last October. Not a scratch either time."
    - "Just the once, in March, off the back step. {I} sprained {my} wrist and it was wrapped for two weeks."
  nearly:
    - "{I} slipped on the ice in January and wasn't hurt. The only other time was in the spring of 2024."
    - "{I} {have} stumbled a couple of times and caught the counter. Never gone down."
caregiver_gap:
  topic: support
  holds:
    - "My sister did my shopping and helped me in and out of the tub, but she moved away in May. I can't do those myself, and there's nobody now."
  nearly:
    - "I live by myself, and there's nobody I lean on. I don't need help with anything, though. I do it all on my own."
