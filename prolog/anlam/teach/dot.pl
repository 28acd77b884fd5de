:- module(anlam_dot,
          [ graph_dot/2,                % +Statements, -Dot
            dot_svg/2,                  % +Dot, -Svg
            save_dot/2                  % +File, +Dot
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- autoload(library(process), [process_create/3, process_wait/2]).
:- use_module('../task/complain').
:- use_module('../theory/store').

/** <module> Graphs as Graphviz's DOT text, and as files
*/

%!  graph_dot(+Statements, -Dot:string) is det.
%
%   A statement is `node(Id, Attributes)`, `edge(From, To, Attributes)`,
%   `graph(Attributes)` or `cluster(Id, Statements)`. An attribute is `Name=Value`.
%   Whatever an Id or a Value holds, it stays text.

graph_dot(Statements, Dot) :-
    with_output_to(string(Dot),
                   ( writeln('digraph {'),
                     writeln('  graph [fontname="monospace", fontsize=11];'),
                     writeln('  node [shape=box, fontname="monospace", fontsize=11];'),
                     maplist(write_statement, Statements),
                     writeln('}')
                   )).

write_statement(node(Id, Attributes)) :-
    format('  ~@~@', [write_quoted(Id), write_attributes(Attributes)]).
write_statement(edge(From, To, Attributes)) :-
    format('  ~@ -> ~@~@', [write_quoted(From), write_quoted(To), write_attributes(Attributes)]).
write_statement(graph(Attributes)) :-
    format('  graph~@', [write_attributes(Attributes)]).
write_statement(cluster(Id, Statements)) :-
    format('  subgraph ~@ {~n', [write_quoted(cluster-Id)]),
    maplist(write_statement, Statements),
    writeln('  }').

write_attributes(Attributes) :-
    forall(member(Name=Value, Attributes), format(' [~w=~@]', [Name, write_quoted(Value)])),
    writeln(;).

% Each line of a longer text ends in \l, which sets it flush left.
write_quoted(Value) :-
    format(codes(Codes), '~w', [Value]),
    write('"'),
    maplist(write_escaped, Codes),
    (   memberchk(0'\n, Codes)
    ->  write('\\l"')
    ;   write('"')
    ).

write_escaped(Code) :-
    (   memberchk(Code-Escape, [0'\n-'\\l', 0'\\-'\\\\', 0'"-'\\"', 0'&-'&amp;'])
    ->  write(Escape)
    ;   put_code(Code)
    ).

%!  dot_svg(+Dot, -Svg:string) is det.
%
%   @error anlam(no_graphviz) if the program `dot` is not installed.

dot_svg(Dot, Svg) :-
    rendered(Dot, svg, utf8, Svg).

%!  save_dot(+File, +Dot) is det.
%
%   File is written whole or not at all: as Dot itself if it ends in `.dot` or `.gv`,
%   and otherwise by Graphviz, in the format that its extension names.

save_dot(File, Dot) :-
    file_name_extension(_, Given, File),
    downcase_atom(Given, Extension),
    (   memberchk(Extension, [dot, gv])
    ->  Content = Dot, Encoding = utf8
    ;   Encoding = octet,
        located(file(File), rendered(Dot, Extension, octet, Content))
    ),
    write_whole(File, Encoding, Content).

% dot reads all of its input before it writes, and -q keeps its warnings from filling a pipe.
rendered(Dot, Format, Encoding, Content) :-
    (   absolute_file_name(path(dot), Program, [access(execute), extensions(['', exe]), file_errors(fail)])
    ->  true
    ;   refuse(no_graphviz)
    ),
    atom_concat('-T', Format, Option),
    process_create(Program, ['-q', Option],
                   [stdin(pipe(In)), stdout(pipe(Out)), stderr(null), process(Process)]),
    set_stream(In, encoding(utf8)),
    set_stream(Out, encoding(Encoding)),
    catch(write(In, Dot), error(io_error(_, _), _), true),
    close(In, [force(true)]),
    call_cleanup(read_string(Out, _, Content), close(Out)),
    process_wait(Process, Status),
    (   Status == exit(0), Format \== ''
    ->  true
    ;   refuse(picture_format(Format))
    ).

anlam_complain:problem(no_graphviz) -->
    ['Graphviz\'s program dot was not found: install it (apt install graphviz, or brew install graphviz), ',
     'or save the picture as .dot'].
anlam_complain:problem(picture_format(Format)) -->
    ['Graphviz could not draw this as ~q; end the name in .svg, .png, .pdf or .dot'-[Format]].
