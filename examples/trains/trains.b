% Which of twelve invented goods trains go north? A train has any number of cars,
% so no table with a row for each train can state the answer.

:- modeh(1, northbound(+train)).
:- modeb(*, has_car(+train, -car)).
:- modeb(1, short(+car)).
:- modeb(1, long(+car)).
:- modeb(1, roofed(+car)).
:- modeb(1, open(+car)).
:- modeb(1, carries(+car, #goods)).

has_car(Train, Car) :- train(Train, Cars), member(Car, Cars).

short(car(short, _, _)).
long(car(long, _, _)).
roofed(car(_, roofed, _)).
open(car(_, open, _)).
carries(car(_, _, Goods), Goods).

train(t1, [car(long, open, coal), car(short, roofed, timber)]).
train(t2, [car(short, roofed, timber), car(short, open, sand), car(long, roofed, grain)]).
train(t3, [car(long, roofed, timber), car(short, open, coal)]).
train(t4, [car(short, open, timber), car(long, roofed, timber), car(short, roofed, grain)]).
train(t5, [car(long, open, sand), car(long, roofed, coal), car(short, roofed, timber)]).
train(t6, [car(long, roofed, timber)]).
train(t7, [car(short, open, timber), car(long, roofed, grain)]).
train(t8, [car(long, open, timber), car(short, roofed, coal), car(short, open, sand)]).
train(t9, [car(short, roofed, grain), car(long, open, coal)]).
train(t10, [car(long, open, timber), car(short, open, timber)]).
train(t11, [car(long, roofed, sand), car(short, roofed, coal), car(short, open, timber)]).
train(t12, [car(long, open, sand), car(short, open, grain)]).
