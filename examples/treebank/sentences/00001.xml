<?xml version="1.0" encoding="windows-1254" ?>
<Set sentences="39">
<S No="1">
<W IX="1" LEM="" MORPH=" " IG='[(1,"çocuk+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Çocuk </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"sabah+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(MODIFIER)]"> sabah </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Acc")]' REL="[4,1,(OBJECT)]"> yüzünü </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"yıka+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> yıkadı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="2">
<W IX="1" LEM="" MORPH=" " IG='[(1,"anne+Noun+A3sg+P1sg+Gen")]' REL="[2,1,(POSSESSOR)]"> Annemin </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Nom")]' REL="[4,1,(SUBJECT)]"> yüzü </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"sevinç+Noun+A3sg+Pnon+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> sevinçten </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"parla+Verb+Pos+Prog1+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> parlıyordu </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="3">
<W IX="1" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Acc")]' REL="[3,1,(OBJECT)]"> Yüzünü </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"havlu+Noun+A3sg+Pnon+Ins")]' REL="[3,1,(INSTRUMENTAL.ADJUNCT)]"> havluyla </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kurula+Verb+Pos+Past+A3sg")]' REL="[4,1,(SENTENCE)]"> kuruladı </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="4">
<W IX="1" LEM="" MORPH=" " IG='[(1,"adam+Noun+A3sg+Pnon+Gen")]' REL="[2,1,(POSSESSOR)]"> Adamın </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Nom")]' REL="[4,1,(SUBJECT)]"> yüzü </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"birden+Adv")]' REL="[4,1,(MODIFIER)]"> birden </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kızar+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> kızardı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="5">
<W IX="1" LEM="" MORPH=" " IG='[(1,"öğretmen+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Öğretmen </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"öğrenci+Noun+A3sg+Pnon+Gen")]' REL="[3,1,(POSSESSOR)]"> öğrencinin </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> yüzüne </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"bak+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> baktı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="6">
<W IX="1" LEM="" MORPH=" " IG='[(1,"dede+Noun+A3sg+P1sg+Gen")]' REL="[2,1,(POSSESSOR)]"> Dedemin </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Loc")]' REL="[5,1,(LOCATIVE.ADJUNCT)]"> yüzünde </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"derin+Adj")]' REL="[4,1,(MODIFIER)]"> derin </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"çizgi+Noun+A3pl+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> çizgiler </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"belir+Verb+Pos+Narr+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> belirmişti </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="7">
<W IX="1" LEM="" MORPH=" " IG='[(1,"soğuk+Adj")]' REL="[2,1,(MODIFIER)]"> Soğuk </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"su+Noun+A3sg+Pnon+Ins")]' REL="[4,1,(INSTRUMENTAL.ADJUNCT)]"> suyla </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P1sg+Acc")]' REL="[4,1,(OBJECT)]"> yüzümü </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"yıka+Verb+Pos+Past+A1sg")]' REL="[5,1,(SENTENCE)]"> yıkadım </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="8">
<W IX="1" LEM="" MORPH=" " IG='[(1,"bebek+Noun+A3sg+Pnon+Gen")]' REL="[2,1,(POSSESSOR)]"> Bebeğin </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Nom")]' REL="[4,1,(SUBJECT)]"> yüzü </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"hep+Adv")]' REL="[4,1,(MODIFIER)]"> hep </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"gül+Verb+Pos+Prog1+A3sg")]' REL="[5,1,(SENTENCE)]"> gülüyor </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="9">
<W IX="1" LEM="" MORPH=" " IG='[(1,"Işıl+Noun+Prop+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Işıl </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Acc")]' REL="[4,1,(OBJECT)]"> yüzünü </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"el+Noun+A3pl+P3sg+Ins")]' REL="[4,1,(INSTRUMENTAL.ADJUNCT)]"> elleriyle </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kapat+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> kapattı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="10">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kadın+Noun+A3sg+Pnon+Gen")]' REL="[3,1,(POSSESSOR)]"> Kadının </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"solgun+Adj")]' REL="[3,1,(MODIFIER)]"> solgun </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Acc")]' REL="[4,1,(OBJECT)]"> yüzünü </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"unut+Verb+Able+Neg+Past+A1sg")]' REL="[5,1,(SENTENCE)]"> unutamadım </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="11">
<W IX="1" LEM="" MORPH=" " IG='[(1,"rüzgâr+Noun+A3sg+Pnon+Nom")]' REL="[3,1,(SUBJECT)]"> Rüzgâr </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P1pl+Dat")]' REL="[3,1,(DATIVE.ADJUNCT)]"> yüzümüze </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"vur+Verb+Pos+Prog1+Past+A3sg")]' REL="[4,1,(SENTENCE)]"> vuruyordu </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="12">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kız+Noun+A3sg+Pnon+Gen")]' REL="[2,1,(POSSESSOR)]"> Kızın </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> yüzünden </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yaş+Noun+A3pl+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> yaşlar </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"süzül+Verb+Pos+Prog1+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> süzülüyordu </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="13">
<W IX="1" LEM="" MORPH=" " IG='[(1,"göl+Noun+A3sg+Pnon+Gen")]' REL="[2,1,(POSSESSOR)]"> Gölün </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Nom")]' REL="[4,1,(SUBJECT)]"> yüzü </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"buz+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> buz </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"tut+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> tuttu </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="14">
<W IX="1" LEM="" MORPH=" " IG='[(1,"yaprak+Noun+A3pl+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Yapraklar </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"su+Noun+A3sg+Pnon+Gen")]' REL="[3,1,(POSSESSOR)]"> suyun </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Loc")]' REL="[4,1,(LOCATIVE.ADJUNCT)]"> yüzünde </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"dön+Verb+Pos+Prog1+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> dönüyordu </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="15">
<W IX="1" LEM="" MORPH=" " IG='[(1,"dalgıç+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Dalgıç </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"deniz+Noun+A3sg+Pnon+Gen")]' REL="[3,1,(POSSESSOR)]"> denizin </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> yüzüne </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"çık+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> çıktı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="16">
<W IX="1" LEM="" MORPH=" " IG='[(1,"ırmak+Noun+A3sg+Pnon+Gen")]' REL="[2,1,(POSSESSOR)]"> Irmağın </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Acc")]' REL="[4,1,(OBJECT)]"> yüzünü </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"sis+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> sis </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kapla+Verb+Pos+Narr+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> kaplamıştı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="17">
<W IX="1" LEM="" MORPH=" " IG='[(1,"süt+Noun+A3sg+Pnon+Gen")]' REL="[2,1,(POSSESSOR)]"> Sütün </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Loc")]' REL="[4,1,(LOCATIVE.ADJUNCT)]"> yüzünde </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kaymak+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> kaymak </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"birik+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> birikti </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="18">
<W IX="1" LEM="" MORPH=" " IG='[(1,"ay+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Ay </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"havuz+Noun+A3sg+Pnon+Gen")]' REL="[3,1,(POSSESSOR)]"> havuzun </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> yüzüne </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"yansı+Verb+Pos+Prog1+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> yansıyordu </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="19">
<W IX="1" LEM="" MORPH=" " IG='[(1,"balık+Noun+A3pl+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Balıklar </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"su+Noun+A3sg+Pnon+Gen")]' REL="[3,1,(POSSESSOR)]"> suyun </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> yüzüne </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"vur+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> vurdu </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="20">
<W IX="1" LEM="" MORPH=" " IG='[(1,"nine+Noun+A3sg+P1sg+Nom")]' REL="[4,1,(SUBJECT)]"> Ninem </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yastık+Noun+A3sg+Pnon+Gen")]' REL="[3,1,(POSSESSOR)]"> yastığın </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Acc")]' REL="[4,1,(OBJECT)]"> yüzünü </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"değiş+Verb+Caus+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> değiştirdi </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="21">
<W IX="1" LEM="" MORPH=" " IG='[(1,"yorgan+Noun+A3sg+Pnon+Nom")]' REL="[2,1,(CLASSIFIER)]"> Yorgan </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Nom")]' REL="[4,1,(SUBJECT)]"> yüzü </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yıka+Verb+Pass+Pos")(2,"Adv+When")]' REL="[4,1,(MODIFIER)]"> yıkanınca </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"sol+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> soldu </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="22">
<W IX="1" LEM="" MORPH=" " IG='[(1,"terzi+Noun+A3sg+Pnon+Nom")]' REL="[6,1,(SUBJECT)]"> Terzi </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"minder+Noun+A3sg+Pnon+Dat")]' REL="[6,1,(DATIVE.ADJUNCT)]"> mindere </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yeni+Adj")]' REL="[5,1,(MODIFIER)]"> yeni </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"bir+Det")]' REL="[5,1,(DETERMINER)]"> bir </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+Pnon+Nom")]' REL="[6,1,(OBJECT)]"> yüz </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,"dik+Verb+Pos+Past+A3sg")]' REL="[7,1,(SENTENCE)]"> dikti </W>
<W IX="7" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="23">
<W IX="1" LEM="" MORPH=" " IG='[(1,"koltuk+Noun+A3sg+Pnon+Gen")]' REL="[2,1,(POSSESSOR)]"> Koltuğun </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Nom")]' REL="[4,1,(SUBJECT)]"> yüzü </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"iyice+Adv")]' REL="[4,1,(MODIFIER)]"> iyice </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"eski+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> eskidi </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="24">
<W IX="1" LEM="" MORPH=" " IG='[(1,"minder+Noun+A3sg+Pnon+Gen")]' REL="[2,1,(POSSESSOR)]"> Minderin </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Acc")]' REL="[4,1,(OBJECT)]"> yüzünü </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kedi+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> kedi </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"yırt+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> yırttı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="25">
<W IX="1" LEM="" MORPH=" " IG='[(1,"yastık+Noun+A3sg+Pnon+Nom")]' REL="[2,1,(CLASSIFIER)]"> Yastık </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3pl+P3sg+Acc")]' REL="[3,1,(OBJECT)]"> yüzlerini </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"ütüle+Verb+Pos+Past+A1sg")]' REL="[4,1,(SENTENCE)]"> ütüledim </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="26">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kar+Noun+A3sg+Pnon+Nom")]' REL="[2,1,(CLASSIFIER)]"> Kar </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> yüzünden </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"okul+Noun+A3pl+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> okullar </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kapan+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> kapandı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="27">
<W IX="1" LEM="" MORPH=" " IG='[(1,"sen+Pron+Pers+A2sg+Pnon+Gen")]' REL="[2,1,(POSSESSOR)]"> Senin </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P2sg+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> yüzünden </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"tren+Noun+A3sg+Pnon+Acc")]' REL="[4,1,(OBJECT)]"> treni </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kaçır+Verb+Pos+Past+A1pl")]' REL="[5,1,(SENTENCE)]"> kaçırdık </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="28">
<W IX="1" LEM="" MORPH=" " IG='[(1,"maç+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Maç </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yağmur+Noun+A3sg+Pnon+Nom")]' REL="[3,1,(CLASSIFIER)]"> yağmur </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> yüzünden </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"ertele+Verb+Pass+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> ertelendi </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="29">
<W IX="1" LEM="" MORPH=" " IG='[(1,"gürültü+Noun+A3sg+Pnon+Nom")]' REL="[2,1,(CLASSIFIER)]"> Gürültü </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Abl")]' REL="[5,1,(ABLATIVE.ADJUNCT)]"> yüzünden </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"bütün+Adj")]' REL="[4,1,(MODIFIER)]"> bütün </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"gece+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(MODIFIER)]"> gece </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"uyu+Verb+Able+Neg+Past+A1sg")]' REL="[6,1,(SENTENCE)]"> uyuyamadım </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="30">
<W IX="1" LEM="" MORPH=" " IG='[(1,"hastalık+Noun+A3sg+Pnon+Nom")]' REL="[2,1,(CLASSIFIER)]"> Hastalık </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+P3sg+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> yüzünden </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"iş+Noun+A3sg+P3sg+Acc")]' REL="[4,1,(OBJECT)]"> işini </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"bırak+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> bıraktı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="31">
<W IX="1" LEM="" MORPH=" " IG='[(1,"bu+Det")]' REL="[2,1,(DETERMINER)]"> Bu </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Noun+A3sg+Pnon+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> yüzden </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"toplantı+Noun+A3sg+Pnon+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> toplantıya </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"gel+Verb+Neg+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> gelmedi </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="32">
<W IX="1" LEM="" MORPH=" " IG='[(1,"salon+Noun+A3sg+Pnon+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> Salona </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Num+Card")]' REL="[3,1,(MODIFIER)]"> yüz </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kişi+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> kişi </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"sığ+Verb+Pos+Prog1+A3sg")]' REL="[5,1,(SENTENCE)]"> sığıyor </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="33">
<W IX="1" LEM="" MORPH=" " IG='[(1,"bu+Det")]' REL="[2,1,(DETERMINER)]"> Bu </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"çınar+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> çınar </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yüz+Num+Card")]' REL="[4,1,(MODIFIER)]"> yüz </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"yıl+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(MODIFIER)]"> yıl </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"yaşa+Verb+Pos+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> yaşadı </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="34">
<W IX="1" LEM="" MORPH=" " IG='[(1,"komşu+Noun+A3sg+Pnon+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> Komşuya </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Num+Card")]' REL="[3,1,(MODIFIER)]"> yüz </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"lira+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> lira </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"ver+Verb+Pos+Past+A1sg")]' REL="[5,1,(SENTENCE)]"> verdim </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="35">
<W IX="1" LEM="" MORPH=" " IG='[(1,"atlet+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> Atlet </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Num+Card")]' REL="[3,1,(MODIFIER)]"> yüz </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"metre+Noun+A3sg+Pnon+Acc")]' REL="[5,1,(OBJECT)]"> metreyi </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"hız+Noun+A3sg+Pnon+Ins")]' REL="[5,1,(INSTRUMENTAL.ADJUNCT)]"> hızla </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"koş+Verb+Pos+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> koştu </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="36">
<W IX="1" LEM="" MORPH=" " IG='[(1,"çocuk+Noun+A3pl+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Çocuklar </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"akşam+Noun+A3sg+Pnon+Dat")]' REL="[3,1,(OBJECT)]"> akşama </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kadar+Postp+PCDat")]' REL="[4,1,(MODIFIER)]"> kadar </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"yüz+Verb+Pos+Past+A3pl")]' REL="[5,1,(SENTENCE)]"> yüzdüler </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="37">
<W IX="1" LEM="" MORPH=" " IG='[(1,"İpek+Noun+Prop+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> İpek </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"her+Det")]' REL="[3,1,(DETERMINER)]"> her </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"sabah+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(MODIFIER)]"> sabah </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"havuz+Noun+A3sg+Pnon+Loc")]' REL="[5,1,(LOCATIVE.ADJUNCT)]"> havuzda </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"yüz+Verb+Pos+Aor+A3sg")]' REL="[6,1,(SENTENCE)]"> yüzer </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="38">
<W IX="1" LEM="" MORPH=" " IG='[(1,"göl+Noun+A3sg+Pnon+Loc")]' REL="[2,1,(LOCATIVE.ADJUNCT)]"> Gölde </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Verb+Pos")(2,"Adj+PresPart")]' REL="[3,1,(MODIFIER)]"> yüzen </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"ördek+Noun+A3pl+Pnon+Acc")]' REL="[4,1,(OBJECT)]"> ördekleri </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"seyret+Verb+Pos+Past+A1pl")]' REL="[5,1,(SENTENCE)]"> seyrettik </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="39">
<W IX="1" LEM="" MORPH=" " IG='[(1,"deniz+Noun+A3sg+Pnon+Loc")]' REL="[2,1,(LOCATIVE.ADJUNCT)]"> Denizde </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yüz+Verb+Pos")(2,"Noun+Inf2+A3sg+Pnon+Acc")]' REL="[4,1,(OBJECT)]"> yüzmeyi </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"baba+Noun+A3sg+P1sg+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> babamdan </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"öğren+Verb+Pos+Past+A1sg")]' REL="[5,1,(SENTENCE)]"> öğrendim </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
</Set>
