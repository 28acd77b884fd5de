:- module(anlam_model_weigh,
          [ index_evidence/5,           % +Program, +Guard, +Rows, +Rules, -Families
            is_evidence/1,              % +Clause
            item_evidence/6,            % +Prover, +Rules, +Group, +Item, -Evidence, -Faulty
            evidence_scores/2,          % +Evidence, -Ranked
            label_support/5             % +Label, +Ranked, +Evidence, -Confidence, -Margins
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/clause').
:- use_module('../cover/prove').
:- use_module('../task/complain').
:- use_module('../task/program').
:- use_module(rule).
:- set_prolog_flag(optimise, true).

/** <module> Weighted rules

    evidence(T, ['al.09'=2.4, 'al.01'= -0.8]) :- lemma(T, al), object(T, O), lemma(O, yer).

Each rule that holds adds its weights, once, to the scores of its labels. The
highest score wins, and the softmax of the scores is the confidence.

A word has hundreds of such rules, but most differ only in a constant. Those make
a _family_, which is proved once with the constant left open; the answers then
look up the rules. The table model_enumerable/3 says where that is sound.
*/

%!  is_evidence(+Clause) is semidet.

is_evidence(Clause) :-
    \+ \+ clause_head_literals(Clause, evidence(_, _), _).

%!  index_evidence(+Program, +Guard, +Rows, +Rules, -Families) is det.
%
%   Rules are `Number-(Clause-Where)`. Families are the `Clause-Where` that have
%   been added to Program to stand for them, and are yet to be checked.

index_evidence(Program, Guard, Rows, Rules, Families) :-
    findall(Name/Arity-Place, member(model_enumerable(Name, Arity, Place), Rows), Open),
    dynamic([Program:'$family'/5, Program:'$member'/5]),
    trie_new(Known),
    convlist(index_rule(Program, Guard, Open, Known), Rules, Families).

% Fails for all but the first rule of a family.
index_rule(Program, Guard, Open, Known, Number-(Stated-Where), Clause-Where) :-
    copy_term(Stated, Rule),
    rule_group(Guard, Rule, Group),
    clause_head_literals(Rule, evidence(Item, Weights), Literals0),
    (   \+ ground(Weights)
    ->  Literals = Literals0, Key = [Number], Computed = Weights, Fixed = computed
    ;   weights(Weights)
    ->  (   nonvar(Group)
        ->  Literals0 = [Test|Others0], Literals = [Test|Others]
        ;   Others0 = Literals0, Literals = Others
        ),
        foldl(opened(Open), Others0, Others, Pairs, []),
        pairs_keys_values(Pairs, Variables, Constants),
        Fixed = stated
    ;   refuse(Where, not_weights(Weights))
    ),
    (   Fixed == computed
    ->  Variables = Key, Constants = Key
    ;   true
    ),
    Shape = shape(Group, Item, Variables, Computed, Literals),
    (   trie_lookup(Known, Shape, Family)
    ->  true
    ;   Family = Number,
        trie_insert(Known, Shape, Family)
    ),
    term_hash(Family-Constants, Hash),
    add_clause(Program, '$member'(Hash, Family, Constants, Number, Fixed)),
    Family == Number,
    clause_head_literals(Clause, '$family'(Group, Family, Item, Variables, Computed), Literals),
    located(Where, add_clause(Program, Clause)).

weights(Weights) :-
    is_list(Weights),
    each_weight(Weights).

each_weight([]).
each_weight([Label = Value|Weights]) :-
    atomic(Label),
    number(Value),
    abs(Value) < 1.0e9,
    each_weight(Weights).

opened(Open, Literal0, Literal, Pairs, Tail) :-
    (   compound(Literal0),
        compound_name_arguments(Literal0, Name, Arguments0),
        length(Arguments0, Arity),
        memberchk(Name/Arity-_, Open)
    ->  foldl(opened_argument(Open, Name/Arity), Arguments0, Arguments, 1-Pairs, _-Tail),
        compound_name_arguments(Literal, Name, Arguments)
    ;   Literal = Literal0, Pairs = Tail
    ).

opened_argument(Open, Indicator, Argument0, Argument, Place-Pairs0, Next-Pairs) :-
    Next is Place + 1,
    (   atomic(Argument0), memberchk(Indicator-Place, Open)
    ->  Pairs0 = [Argument-Argument0|Pairs]
    ;   Argument = Argument0, Pairs0 = Pairs
    ).

%!  item_evidence(+Prover, +Rules, +Group, +Item, -Evidence, -Faulty) is det.
%
%   Evidence has `Number-Weights` for each weighted rule that holds, in the order
%   of the array Rules. Faulty numbers the first rule of each family that met a fault.

item_evidence(Prover, Rules, Group, Item, Evidence, Faulty) :-
    prover_program(Prover, Program),
    Goal = anlam_model_weigh:fired(Program, Group, Family, Item, Fired),
    bounded_answers(Prover, Fired, Goal, Found, Outcome),
    (   Outcome == true
    ->  All = Found, Faulty = []
    ;   findall(Family-Result-Own,
                ( clause(Program:'$family'(Group, Family, _, _, _), _),
                  bounded_answers(Prover, Fired, Goal, Own, Result)
                ),
                Results),
        findall(Fired, ( member(_-_-Own, Results), member(Fired, Own) ), All),
        findall(Family, member(Family-fault-_, Results), Faulty)
    ),
    sort(All, Distinct),
    with_weights(Distinct, Rules, Evidence).

:- public fired/5.

fired(Program, Group, Family, Item, Number-Weights) :-
    Program:'$family'(Group, Family, Item, Constants, Computed),
    term_hash(Family-Constants, Hash),
    Program:'$member'(Hash, Family, Constants, Number, Fixed),
    (   Fixed == stated
    ->  Weights = stated
    ;   weights(Computed)
    ->  Weights = Computed
    ;   refuse(not_weights(Computed))
    ).

% Stated weights are most of a model, so they are shared and never copied.
with_weights([], _, []).
with_weights([Number-Own|Fired], Rules, [Number-Weights|Evidence]) :-
    (   Own == stated
    ->  arg(Number, Rules, rule(_, Rule)),
        (   Rule = (Head :- _)
        ->  arg(2, Head, Weights)
        ;   arg(2, Rule, Weights)
        )
    ;   Weights = Own
    ),
    with_weights(Fired, Rules, Evidence).

%!  evidence_scores(+Evidence, -Ranked) is det.
%
%   Ranked has `Label-Score` for each label that Evidence weighs, the highest first.

evidence_scores(Evidence, Ranked) :-
    add_evidence(Evidence, scores{}, Sums),
    dict_pairs(Sums, _, Scores),
    sort(2, @>=, Scores, Ranked).

add_evidence([], Sums, Sums).
add_evidence([_-Weights|Evidence], Sums0, Sums) :-
    add_weights(Weights, Sums0, Sums1),
    add_evidence(Evidence, Sums1, Sums).

add_weights([], Sums, Sums).
add_weights([Label = Weight|Weights], Sums0, Sums) :-
    (   \+ atom(Label)
    ->  label_atom(Label, Name),
        add_weights([Name = Weight|Weights], Sums0, Sums)
    ;   get_dict(Label, Sums0, Before)
    ->  Sum is Before + Weight,
        b_set_dict(Label, Sums0, Sum),
        add_weights(Weights, Sums0, Sums)
    ;   First is float(Weight),
        put_dict(Label, Sums0, First, Sums1),
        add_weights(Weights, Sums1, Sums)
    ).

label_atom(Label, Name) :-
    format(atom(Name), '~w', [Label]).

%!  label_support(+Label, +Ranked, +Evidence, -Confidence, -Margins) is det.
%
%   Confidence is Label's share in the softmax of the scores Ranked. Margins has
%   `Margin-(Number-Weights)` for each of Evidence, by how far it favours Label over
%   its strongest rival, most first.

label_support(Label, Ranked, Evidence, Confidence, Margins) :-
    Ranked = [_-Best|_],
    foldl(add_share(Best), Ranked, 0, Total),
    (   selectchk(Label-Score, Ranked, Rivals)
    ->  add_share(Best, Label-Score, 0, Share)
    ;   Rivals = Ranked, Share = 0
    ),
    Confidence is float(Share / Total),
    (   Rivals = [Second-_|_]
    ->  true
    ;   Second = []
    ),
    map_list_to_pairs(margin(Label, Second), Evidence, Keyed),
    sort(1, @>=, Keyed, Margins).

add_share(Best, _-Score, Total0, Total) :-
    Total is Total0 + exp(max(-700, Score - Best)).

margin(Label, Second, _-Weights, Margin) :-
    weight(Label, Weights, For),
    weight(Second, Weights, Against),
    Margin is float(For - Against).

weight(Label, Weights, Weight) :-
    (   memberchk(Label = Own, Weights)
    ->  Weight = Own
    ;   atom(Label), atom_number(Label, Number), memberchk(Number = Own, Weights)
    ->  Weight = Own
    ;   Weight = 0
    ).

anlam_complain:problem(not_weights(Weights)) -->
    ['weights look like [sense1=1.5, sense2= -0.4], not '], shown(Weights).
