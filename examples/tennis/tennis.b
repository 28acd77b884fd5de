% On which days is tennis played? This is Quinlan's table of fourteen days, as in
% Mitchell's Machine Learning.

:- modeh(1, play(+day)).
:- modeb(1, outlook(+day, #outlook)).
:- modeb(1, temperature(+day, #temperature)).
:- modeb(1, humidity(+day, #humidity)).
:- modeb(1, wind(+day, #wind)).

outlook(Day, Outlook) :- day(Day, Outlook, _, _, _).
temperature(Day, Temperature) :- day(Day, _, Temperature, _, _).
humidity(Day, Humidity) :- day(Day, _, _, Humidity, _).
wind(Day, Wind) :- day(Day, _, _, _, Wind).

day(d1, sunny, hot, high, weak).
day(d2, sunny, hot, high, strong).
day(d3, overcast, hot, high, weak).
day(d4, rain, mild, high, weak).
day(d5, rain, cool, normal, weak).
day(d6, rain, cool, normal, strong).
day(d7, overcast, cool, normal, strong).
day(d8, sunny, mild, high, weak).
day(d9, sunny, cool, normal, weak).
day(d10, rain, mild, normal, weak).
day(d11, sunny, mild, normal, strong).
day(d12, overcast, mild, high, strong).
day(d13, overcast, hot, normal, weak).
day(d14, rain, mild, high, strong).
