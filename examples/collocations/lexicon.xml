<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-written sample. The first collocate that is found, from the top, decides. -->
<collocations>
  <word lemma="kahve" pos="noun" default="kahve.içecek">
    <sense id="kahve.gereç" gloss="kahve için kullanılan gereç (a coffee utensil)">
      <collocate lemma="fincan" side="after" distance="1" target-case="nom"/>
      <collocate lemma="cezve" side="after" distance="1" target-case="nom"/>
      <collocate lemma="değirmen" side="after" distance="1" target-case="nom"/>
      <collocate lemma="tepsi" side="after" distance="1" target-case="nom"/>
      <collocate lemma="kaşık" side="after" distance="1" target-case="nom"/>
    </sense>
    <sense id="kahve.mekân" gloss="kahvehane (coffeehouse)">
      <collocate lemma="otur" side="after" distance="3" target-case="loc"/>
      <collocate lemma="git" side="after" distance="2" target-case="dat"/>
      <collocate lemma="çık" side="after" distance="2" target-case="abl"/>
      <collocate lemma="mahalle" side="before" distance="1"/>
      <collocate lemma="köy" side="before" distance="1"/>
      <collocate lemma="tavla"/>
    </sense>
    <sense id="kahve.çekirdek" gloss="çekirdek ya da toz kahve (beans or grounds)">
      <collocate lemma="kilo" side="before" distance="2"/>
      <collocate lemma="çekirdek" distance="1"/>
      <collocate lemma="kavur" distance="2"/>
      <collocate lemma="öğüt" distance="2"/>
    </sense>
    <sense id="kahve.içecek" gloss="içecek olarak kahve (the drink)">
      <collocate lemma="iç" side="after" distance="3"/>
      <collocate lemma="getir" side="after" distance="2"/>
      <collocate lemma="pişir" side="after" distance="2"/>
      <collocate lemma="fincan" side="before" distance="1" case="nom"/>
    </sense>
  </word>

  <word lemma="saat" pos="noun" default="saat.süre">
    <sense id="saat.aygıt" gloss="zamanı gösteren aygıt (clock, watch)">
      <collocate lemma="kol" side="before" distance="2"/>
      <collocate lemma="duvar" side="before" distance="2"/>
      <collocate lemma="bak" side="after" distance="2" target-case="dat"/>
      <collocate lemma="kur" side="after" distance="3" target-case="acc"/>
      <collocate lemma="kule" side="after" distance="1"/>
    </sense>
    <sense id="saat.sayaç" gloss="sayaç (meter)">
      <collocate lemma="su" side="before" distance="1" case="nom"/>
      <collocate lemma="elektrik" side="before" distance="1" case="nom"/>
    </sense>
    <sense id="saat.vakit" gloss="günün belli bir anı (time of day)">
      <collocate lemma="kaç" side="after" distance="1"/>
      <collocate lemma="erken" side="before" distance="2"/>
      <collocate lemma="geç" side="before" distance="2" target-case="loc"/>
      <collocate lemma="kalkış" side="before" distance="1"/>
    </sense>
    <sense id="saat.süre" gloss="altmış dakikalık süre (hour)">
      <collocate lemma="yarım" side="before" distance="1"/>
      <collocate lemma="sür" side="after" distance="2"/>
      <collocate lemma="bekle" side="after" distance="2"/>
    </sense>
  </word>

  <word lemma="pas" pos="noun" default="pas.oksit">
    <sense id="pas.spor" gloss="topu takım arkadaşına aktarma (a pass)">
      <collocate lemma="ver" side="after" distance="3"/>
      <collocate lemma="at" side="after" distance="2"/>
      <collocate lemma="gol"/>
      <collocate lemma="top"/>
      <collocate lemma="kaleci"/>
    </sense>
    <sense id="pas.oyun" gloss="sırasını kullanmama (passing one's turn)">
      <collocate lemma="geç" side="after" distance="1" target-case="nom"/>
      <collocate lemma="de" side="after" distance="1" target-case="nom"/>
    </sense>
    <sense id="pas.oksit" gloss="metalde oluşan oksit (rust)">
      <collocate lemma="tut" side="after" distance="1"/>
      <collocate lemma="demir" side="before" distance="3"/>
      <collocate lemma="sil" side="after" distance="3"/>
    </sense>
  </word>
</collocations>
