% Decision trees: the textbooks' figures, and rules that decide as their tree does.

:- use_module(support).
:- use_module('../../prolog/anlam').
:- use_module('../../prolog/anlam/logic/clause').
:- use_module('../../prolog/anlam/task/program').
:- use_module('../../prolog/anlam/teach/picture').
:- use_module('../../prolog/anlam/theory/nest').
:- use_module('../../prolog/anlam/theory/trees').
:- use_module('../../prolog/anlam/tree/gain').
:- use_module('../../prolog/anlam/tree/prune').

:- begin_tests(tree).

near(Expected, Value) :-
    abs(Value - Expected) < 0.001.

shown(Task, Options, Lines) :-
    learn(Task, Theory, [algorithm(tree)|Options]),
    trees_text(Theory, Text),
    split_string(Text, "\n", "", Lines).

% The textbook's outlook, humidity, wind and temperature on the fourteen days.
test(entropy) :-
    maplist(entropy, [[9, 5], [7, 7], [4, 0], [1, 1, 1, 1]], Bits),
    maplist(near, [0.940, 1, 0, 2], Bits).

test(gain, forall(member(Branches-Gain-Split,
                         [ [[2, 3], [4, 0], [3, 2]]-0.246-1.577, [[3, 4], [6, 1]]-0.151-1,
                           [[6, 2], [3, 3]]-0.048-0.985, [[2, 2], [4, 2], [3, 1]]-0.029-1.557
                         ]))) :-
    split_gain([9, 5], Branches, OwnGain, OwnSplit),
    near(Gain, OwnGain),
    near(Split, OwnSplit).

test(play_tennis, Lines == [ "play(A)?",
                             "outlook(A, overcast): yes (4)",
                             "outlook(A, rain):",
                             "|   wind(A, strong): no (2)",
                             "|   wind(A, weak): yes (3)",
                             "outlook(A, sunny):",
                             "|   humidity(A, high): no (3)",
                             "|   humidity(A, normal): yes (2)"
                           ]) :-
    project_task('examples/tennis', Task),
    shown(Task, [], Lines).

test(play_tennis_rules, Clauses =@= [ (play(A) :- outlook(A, overcast)),
                                      (play(B) :- outlook(B, rain), wind(B, weak)),
                                      (play(C) :- outlook(C, sunny), humidity(C, normal))
                                    ]) :-
    project_task('examples/tennis', Task),
    learned(Task, [algorithm(tree)], Clauses).

% C4.5's example: three pure leaves of 6, 9 and 1 against one leaf with an error in 16.
test(pessimistic_estimate, forall(member(Errors/Size-Rate, [0/6-0.206, 0/9-0.143, 0/1-0.750, 1/16-0.157]))) :-
    pessimistic_errors(0.25, Size, Errors, Estimate),
    near(Rate, Estimate / Size).

test(pruning) :-
    Tally = [democrat-15, republican-1],
    Tree = node(Tally, [n-leaf([democrat-6]), y-leaf([democrat-9])], leaf([republican-1])),
    pruned_tree(0.25, Tree, leaf(Tally)),
    pruned_tree(1, Tree, Tree).

% Columns are the modes, and a row has a value for each of the first.
table_task(Columns, Rows, Task) :-
    findall((:- modeb(1, Mode)), member(Mode, Columns), Modes),
    findall(Fact,
            ( nth1(Id, Rows, Values-_), nth1(Place, Values, Value), nth1(Place, Columns, Mode),
              functor(Mode, Name, _), Fact =.. [Name, Id, Value]
            ),
            Facts),
    findall(class(Id, Class), nth1(Id, Rows, _-Class), Examples),
    append([[(:- modeh(1, class(+item, #(class))))], Modes, Facts], Background),
    text_task(Background, Examples, [], Task).

% Of 40 items, 2 pass `rare` and are both yes: a ratio of 0.18, for a gain of 0.05. `even` gains 0.12.
test(ratio_needs_average_gain, Second == "even(A, a): yes (20/6)") :-
    findall([Rare, Even]-Class,
            ( member(Count-Rare-Even-Class, [2-a-a-yes, 12-b-a-yes, 6-b-a-no, 6-b-b-yes, 14-b-b-no]),
              between(1, Count, _)
            ),
            Rows),
    table_task([rare(+item, #(value)), even(+item, #(value))], Rows, Task),
    shown(Task, [], [_, Second|_]).

test(thresholds_lie_between_quantiles,
     forall(member(Size-Low-High, [200-101-104, 6000-3001-3004, 30000-15013-15016]))) :-
    findall([X]-Class, ( between(1, Size, X), ( X < Low -> Class = low ; X < High -> Class = mid ; Class = top ) ), Rows),
    table_task([x(+item, -number), +number >= #(number)], Rows, Task),
    learn(Task, Theory, [algorithm(tree), ordered(true)]),
    theory_clauses(Theory, Clauses),
    Clauses =@= [(class(A, top) :- x(A, B), B >= High), (class(C, mid) :- x(C, D), D >= Low), class(_, low)].

% No attribute can divide five days into two threes.
test(least_leaf, Lines == ["outlook(A, overcast): yes (4)", "outlook(A, rain): yes (5/2)", "outlook(A, sunny): no (5/2)"]) :-
    project_task('examples/tennis', Task),
    shown(Task, [min_leaf(3), confidence_factor(1)], [_|Lines]).

test(one_value_at_a_time, Second == "outlook(A, overcast): yes (4)") :-
    project_task('examples/tennis', Task),
    shown(Task, [branches(1), choice_cost(0), literal_cost(0)], [_, Second, Third|_]),
    \+ sub_string(Third, 0, _, _, "outlook(A, rain)").

test(a_test_uses_the_variables_above, Below == "|   carries(B, timber): yes (6)") :-
    project_task('examples/trains', Task),
    shown(Task, [lookahead(2), choice_cost(0)], [_, "has_car(A, B), roofed(B):", Below|_]).

test(ordered_rules_need_no_negation) :-
    project_task('examples/animals', Task),
    learn(Task, Theory, [algorithm(tree), ordered(true)]),
    theory_text(Theory, Text),
    \+ sub_string(Text, _, _, _, "\\+"),
    complete(Task, Theory).

test(recursion_is_left_out_and_said_so) :-
    project_task('examples/reachability', Task),
    learn(Task, Theory, [algorithm(tree)]),
    summary_text(Theory, Text),
    mentions(Text, ["no recursive tests"]).

test(picture) :-
    project_task('examples/tennis', Task),
    learn(Task, Theory, [algorithm(tree)]),
    tree_dot(Theory, Dot),
    mentions(Dot, ["play(A)?", "humidity(A, high)", "no (3)"]),
    learn(Task, Plain, [algorithm(foil)]),
    refusal(tree_dot(Plain, _), Text),
    mentions(Text, ["no tree to draw"]).

% Items with a colour, perhaps a size, and any number of parts. Those past Count are no examples.
random_task(Seed, Kind, Count, Task) :-
    set_random(seed(Seed)),
    Last is Count + 100,
    findall(Id-Facts, ( between(1, Last, Id), findall(Fact, random_fact(Id, Fact), Facts) ), Items),
    findall(Id-Class, ( member(Id-Facts, Items), Id =< Count, random_class(Facts, Class) ), Labels),
    (   Kind == concept
    ->  Head = p(+item),
        findall(p(Id), member(Id-a, Labels), Positives),
        findall(p(Id), ( member(Id-Class, Labels), Class \== a ), Negatives)
    ;   Head = p(+item, #(class)),
        findall(p(Id, Class), member(Id-Class, Labels), Positives),
        Negatives = []
    ),
    findall((:- modeb(*, Mode)),
            member(Mode, [ colour(+item, #(colour)), size(+item, -number), part(+item, -part), shape(+part, #(shape)),
                           weight(+part, -number), +number > #(number), +number =< #(number)
                         ]),
            Modes),
    pairs_values(Items, Lists),
    append([[(:- modeh(1, Head))], Modes|Lists], Background),
    text_task(Background, Positives, Negatives, Task).

random_fact(Id, colour(Id, Colour)) :-
    maybe(0.95), random_member(Colour, [red, green, blue]).
random_fact(Id, size(Id, Size)) :-
    maybe(0.9), random_between(1, 300, Size).
random_fact(Id, Fact) :-
    between(1, 3, Number), maybe(0.6),
    Part is 10 * Id + Number,
    random_member(Shape, [round, square, flat]),
    random_between(1, 40, Weight),
    member(Fact, [part(Id, Part), shape(Part, Shape), weight(Part, Weight)]).

random_class(Facts, Class) :-
    (   maybe(0.15)
    ->  random_member(Class, [a, b, c])
    ;   member(shape(Part, round), Facts), member(weight(Part, Weight), Facts), Weight > 15
    ->  Class = a
    ;   memberchk(colour(_, red), Facts), memberchk(size(_, Size), Facts), Size < 200
    ->  Class = b
    ;   Class = c
    ).

% TILDE's way down a tree: a branch is taken if its goals hold together with those above it.
walked(leaf(Answer, _, _), _, _, Answer).
walked(node(Branches, Otherwise), Program, Above, Answer) :-
    (   member(Goals-Tree, Branches),
        append(Above, Goals, Query),
        literals_body(Query, Body),
        \+ \+ Program:Body
    ->  walked(Tree, Program, Query, Answer)
    ;   walked(Otherwise, Program, Above, Answer)
    ).

rules_answers(Program, Head, Ordered, Answers) :-
    Head =.. [_, _|Constants],
    findall(Constants, Program:Head, All),
    (   Constants == []
    ->  ( All == [] -> Answers = [[no]] ; Answers = [[yes]] )
    ;   Ordered == true
    ->  All = [First|_], Answers = [First]
    ;   sort(All, Answers)
    ).

% With 5,000 examples, small nodes are renumbered.
test(rules_decide_as_the_tree_does,
     forall(( member(Kind-Ordered, [concept-false, classes-false, classes-true]),
              ( between(1, 6, Seed), Count = 150 ; Ordered == true, Seed = 7, Count = 5000 )
            ))) :-
    random_task(Seed, Kind, Count, Task),
    learn(Task, Theory, [algorithm(tree), ordered(Ordered), confidence_factor(1), choice_cost(0), lookahead(3)]),
    Theory.trees = [tree(Head, Root)],
    Root = node(_, _),
    aggregate_all(sum(Right), member(rule(_, Right, _), Theory.rules), Theory.score.tp),
    theory_clauses(Theory, Clauses),
    Program = Task.program,
    From is Count - 149,
    Last is Count + 100,
    with_clauses(Program, Clauses,
                 forall(( between(From, Last, Id), arg(1, Head, Id) ),
                        ( walked(Root, Program, [], Answer), rules_answers(Program, Head, Ordered, [Answer]) ))).

test(nested_rules_give_the_same_answers, forall(between(1, 3, Seed))) :-
    random_task(Seed, classes, 300, Task),
    learned(Task, [algorithm(tree), ordered(true), confidence_factor(1), choice_cost(0)], Clauses),
    nested_clauses(p(Item, _), [Item], Clauses, Nested),
    \+ same_length(Clauses, Nested),
    Program = Task.program,
    Goal = findall(Id-Class, ( between(1, 400, Id), Program:p(Id, Class) ), Answers),
    findall(Answers, ( member(Rules, [Clauses, Nested]), with_clauses(Program, Rules, Goal) ), [Same, Same]).

:- end_tests(tree).
