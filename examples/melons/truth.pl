% The rule that labelled the melons, before the noise. No learner reads it.

ripe(Melon) :- sound(Melon, hollow), spot(Melon, yellow).
