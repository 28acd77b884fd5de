% Which of 80 invented melons are ripe? Their features were drawn at random. The
% rule in truth.pl labelled them, and then six labels, also drawn at random, were
% turned over: m11, m12, m32, m36, m47, m58.

:- modeh(1, ripe(+melon)).
:- modeb(1, sound(+melon, #sound)).
:- modeb(1, spot(+melon, #spot)).
:- modeb(1, stem(+melon, #stem)).
:- modeb(1, rind(+melon, #rind)).
:- modeb(1, size(+melon, #size)).

sound(Melon, Sound) :- melon(Melon, Sound, _, _, _, _).
spot(Melon, Spot) :- melon(Melon, _, Spot, _, _, _).
stem(Melon, Stem) :- melon(Melon, _, _, Stem, _, _).
rind(Melon, Rind) :- melon(Melon, _, _, _, Rind, _).
size(Melon, Size) :- melon(Melon, _, _, _, _, Size).

melon(m1, hollow, white, dry, plain, small).
melon(m2, hollow, yellow, green, mottled, medium).
melon(m3, hollow, yellow, green, striped, medium).
melon(m4, hollow, white, dry, mottled, medium).
melon(m5, hollow, white, dry, mottled, small).
melon(m6, hollow, yellow, dry, striped, large).
melon(m7, dull, yellow, green, mottled, small).
melon(m8, hollow, white, dry, mottled, small).
melon(m9, hollow, yellow, dry, plain, small).
melon(m10, dull, yellow, green, plain, small).
melon(m11, hollow, white, dry, striped, large).
melon(m12, dull, yellow, dry, mottled, medium).
melon(m13, dull, white, green, mottled, large).
melon(m14, hollow, yellow, green, mottled, medium).
melon(m15, dull, yellow, dry, plain, small).
melon(m16, dull, yellow, green, mottled, small).
melon(m17, hollow, white, green, striped, medium).
melon(m18, dull, white, dry, striped, large).
melon(m19, hollow, yellow, green, mottled, small).
melon(m20, hollow, yellow, green, mottled, large).
melon(m21, dull, white, green, mottled, small).
melon(m22, hollow, white, dry, striped, small).
melon(m23, dull, white, dry, plain, large).
melon(m24, hollow, white, green, plain, medium).
melon(m25, dull, white, dry, plain, large).
melon(m26, dull, yellow, dry, plain, small).
melon(m27, hollow, yellow, dry, mottled, medium).
melon(m28, hollow, yellow, green, plain, small).
melon(m29, dull, white, green, plain, large).
melon(m30, hollow, yellow, dry, mottled, large).
melon(m31, hollow, yellow, green, striped, large).
melon(m32, hollow, yellow, dry, plain, small).
melon(m33, hollow, yellow, green, striped, large).
melon(m34, hollow, yellow, green, striped, small).
melon(m35, hollow, yellow, dry, mottled, medium).
melon(m36, dull, white, green, plain, large).
melon(m37, hollow, yellow, green, striped, small).
melon(m38, hollow, yellow, green, plain, small).
melon(m39, hollow, yellow, green, mottled, large).
melon(m40, hollow, white, green, striped, small).
melon(m41, hollow, yellow, dry, striped, large).
melon(m42, hollow, yellow, green, mottled, small).
melon(m43, dull, white, green, striped, large).
melon(m44, dull, yellow, green, mottled, large).
melon(m45, hollow, white, green, striped, large).
melon(m46, hollow, yellow, dry, striped, medium).
melon(m47, hollow, yellow, green, plain, large).
melon(m48, hollow, yellow, green, striped, small).
melon(m49, dull, yellow, dry, mottled, medium).
melon(m50, hollow, white, dry, plain, small).
melon(m51, hollow, yellow, dry, mottled, large).
melon(m52, hollow, white, dry, plain, small).
melon(m53, dull, yellow, green, mottled, medium).
melon(m54, hollow, yellow, green, plain, small).
melon(m55, hollow, yellow, green, mottled, small).
melon(m56, hollow, yellow, dry, plain, large).
melon(m57, hollow, yellow, green, mottled, large).
melon(m58, hollow, white, dry, striped, large).
melon(m59, hollow, yellow, dry, striped, small).
melon(m60, dull, yellow, green, plain, large).
melon(m61, dull, yellow, green, plain, medium).
melon(m62, hollow, yellow, dry, mottled, large).
melon(m63, hollow, yellow, dry, plain, small).
melon(m64, hollow, yellow, green, striped, small).
melon(m65, hollow, yellow, green, striped, large).
melon(m66, dull, yellow, dry, plain, medium).
melon(m67, hollow, white, dry, plain, medium).
melon(m68, hollow, yellow, green, striped, large).
melon(m69, dull, yellow, dry, plain, small).
melon(m70, hollow, yellow, dry, mottled, medium).
melon(m71, hollow, yellow, green, striped, large).
melon(m72, hollow, yellow, dry, plain, medium).
melon(m73, dull, yellow, green, mottled, medium).
melon(m74, hollow, yellow, dry, mottled, medium).
melon(m75, hollow, yellow, dry, plain, large).
melon(m76, dull, yellow, green, plain, medium).
melon(m77, hollow, yellow, dry, plain, large).
melon(m78, hollow, yellow, green, striped, large).
melon(m79, dull, white, green, mottled, medium).
melon(m80, hollow, yellow, dry, plain, small).
