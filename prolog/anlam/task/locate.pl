:- module(anlam_locate,
          [ path_sources/2,             % +Path, -Sources
            stem_sources/2              % +Stem, -Sources
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(complain).

/** <module> Which files a path stands for, and in which format
*/

%!  path_sources(+Path, -Sources) is det.
%
%   Path is as for load_task/2, and Sources as for sources_task/3.

path_sources(Path, Sources) :-
    (   popper_files(Path, Files)
    ->  Sources = [popper(Files)]
    ;   file_name_extension(Stem, Extension, Path),
        memberchk(Extension, [b, f, n]),
        exists_file(Path)
    ->  stem_sources(Stem, Sources)
    ;   file_name_extension(_, Extension, Path),
        downcase_atom(Extension, d),
        exists_file(Path)
    ->  Sources = [foil(file(Path))]
    ;   exists_file(Path)
    ->  Sources = [background(file(Path))]
    ;   with_extension(Path, b, _)
    ->  stem_sources(Path, Sources)
    ;   exists_directory(Path)
    ->  folder_task(Path, File),
        path_sources(File, Sources)
    ;   member(Extension, [pl, d]),
        with_extension(Path, Extension, File)
    ->  path_sources(File, Sources)
    ;   refuse(file(Path), no_task)
    ).

% Two of the three files show what was meant, unless the folder has another task.
popper_files(Path, Files) :-
    Names = ['bias.pl', 'bk.pl', 'exs.pl'],
    (   exists_directory(Path)
    ->  \+ with_extension(Path, b, _),
        Folder = Path
    ;   file_base_name(Path, Name),
        memberchk(Name, Names),
        file_directory_name(Path, Folder)
    ),
    maplist(in_folder(Folder), Names, Files),
    include(exists_file, Files, [_, _|Third]),
    (   Third == []
    ->  \+ ( member(Extension, [b, d]), folder_names(Folder, Extension, [_|_]) )
    ;   true
    ).

in_folder(Folder, Name, File) :-
    (   sub_atom(Folder, _, 1, 0, /)
    ->  atom_concat(Folder, Name, File)
    ;   atomic_list_concat([Folder, Name], /, File)
    ).

folder_names(Folder, Extension, Found) :-
    directory_files(Folder, Unsorted),
    msort(Unsorted, Names),
    findall(Name, ( member(Name, Names), file_name_extension(_, Extension, Name) ), Found).

with_extension(Stem, Extension, File) :-
    atomic_list_concat([Stem, Extension], '.', File),
    exists_file(File).

%!  stem_sources(+Stem, -Sources) is det.
%
%   Sources are Aleph's files, the background first.

stem_sources(Stem, [background(file(Background)), positive(file(Positives))|Rest]) :-
    atom_concat(Stem, '.b', Background),
    atom_concat(Stem, '.f', Positives),
    (   with_extension(Stem, n, Negatives)
    ->  Rest = [negative(file(Negatives))]
    ;   Rest = []
    ).

folder_task(Folder, File) :-
    (   member(Extension, [b, d, pl]),
        folder_names(Folder, Extension, Found),
        Found \== []
    ->  (   Found = [Name]
        ->  in_folder(Folder, Name, File)
        ;   refuse(file(Folder), several_tasks(Found))
        )
    ;   refuse(file(Folder), no_task)
    ).

anlam_complain:problem(no_task) -->
    ['there is no task here: give the stem of x.b, x.f and x.n, a task\'s file, a folder with one task, ',
     'or a Popper folder with bias.pl, bk.pl and exs.pl'].
anlam_complain:problem(several_tasks(Names)) -->
    ['this folder holds more than one task; name one of '], some_shown(Names).
