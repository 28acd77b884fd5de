% The class of a vertebrate, from what an adult is like. The `#` in the head asks
% for rules for each class. An animal has one class, so each example is also a
% negative for the other classes, and there is no file of negatives.

:- modeh(1, class(+animal, #class)).
:- modeb(1, covering(+animal, #covering)).
:- modeb(1, legs(+animal, #count)).
:- modeb(1, habitat(+animal, #habitat)).
:- modeb(1, gives_milk(+animal)).
:- modeb(1, lays_eggs(+animal)).
:- modeb(1, has_gills(+animal)).
:- modeb(1, breathes_air(+animal)).
:- modeb(1, warm_blooded(+animal)).

covering(Animal, Covering) :- animal(Animal, Covering, _, _, _).
legs(Animal, Legs) :- animal(Animal, _, Legs, _, _).
habitat(Animal, Habitat) :- animal(Animal, _, _, Habitat, _).
gives_milk(Animal) :- trait(Animal, milk).
lays_eggs(Animal) :- trait(Animal, eggs).
has_gills(Animal) :- trait(Animal, gills).
breathes_air(Animal) :- trait(Animal, lungs).
warm_blooded(Animal) :- trait(Animal, warm).

trait(Animal, Trait) :- animal(Animal, _, _, _, Traits), memberchk(Trait, Traits).

animal(cat, hair, 4, land, [milk, warm, lungs]).
animal(bat, hair, 2, air, [milk, warm, lungs]).
animal(dolphin, skin, 0, water, [milk, warm, lungs]).
animal(platypus, hair, 4, water, [milk, warm, eggs, lungs]).
animal(stork, feathers, 2, air, [warm, eggs, lungs]).
animal(ostrich, feathers, 2, land, [warm, eggs, lungs]).
animal(penguin, feathers, 2, water, [warm, eggs, lungs]).
animal(trout, scales, 0, water, [gills, eggs]).
animal(anchovy, scales, 0, water, [gills, eggs]).
animal(catfish, skin, 0, water, [gills, eggs]).
animal(lizard, scales, 4, land, [eggs, lungs]).
animal(python, scales, 0, land, [eggs, lungs]).
animal(crocodile, scales, 4, water, [eggs, lungs]).
animal(frog, skin, 4, water, [eggs, lungs]).
animal(toad, skin, 4, land, [eggs, lungs]).
animal(newt, skin, 4, water, [eggs, lungs]).
