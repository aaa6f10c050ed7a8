SAKKOK: Nagy Sándor négyszemélyes sakkjátékai (QUAD, DUAL, STAR, PAIR)
======================================================================

(In English: readme.txt)


HA JÁTSZANI SZERETNE

1. Indítsa el a Sakkokat az asztalról vagy a Start menüből.
2. A számítógép ellen azonnal játszhat: ehhez nem kell klub.
3. A klubban meghívóval lehet játszani. Ezt a sakk:// kezdetű sort a
   versenybírótól kapja. Kattintson rá, vagy másolja be a programba. Első
   alkalommal válassza az „Először jár itt?” lehetőséget, írja be a céduláról
   a belépési nevét és az egyszeri kódot, majd válasszon jelszót.
4. Lépni úgy lehet, hogy a bábut a helyére húzza, vagy előbb a bábura,
   aztán a célmezőre kattint.

A Klubszobában barátságos játszmára hívhatja a többi tagot. A szabályokat és
a feladványokat a program súgójában találja. A mentett játszmák (.sakk) dupla
kattintásra megnyílnak.


HA ÖN VEZETI A KLUBOT

1. Egyetlen gépen futtassa az NSAKK.EXE-t úgy, hogy a Klubszervert is
   bejelöli. A többi gépre elég a Játékos.
2. A telepítés végén megnyílik a Sakkok. Hozza létre a rendszergazdát,
   majd adja tovább a játékosoknak a meghívót.
3. Ha ez elmaradt, vagy újra kell a meghívó, válassza a Start menü Sakkok
   mappájában a Klubmeghívót.

A szerver a Windowszal együtt indul, ablaka nincs. Amíg bárki csatlakozik,
nem hagyja magától elaludni a gépet. A laptopot dugja be, és ne csukja le.

Minden klubest után nyomja meg a Klub és szerver oldalon a „Másolat mentése”
gombot, és tegye a fájlt pendrive-ra. Új gépen az első indításkor válassza a
„Visszaállítás másolatból” lehetőséget.

A klub adatai a C:\ProgramData\Sakkok mappában vannak. Frissítéskor
megmaradnak, és eltávolításkor is, hacsak nem kéri a törlésüket.
Frissítéshez futtassa az új NSAKK.EXE-t, lehetőleg két forduló között.


HA BAJNOKSÁGOT RENDEZ

1. A Versenyvezetés oldalon nyomja meg az „Új bajnokság” gombot. Adjon nevet
   a bajnokságnak, és válassza ki a játékot és a fordulók számát. Játszani
   képernyőn és fatáblán is lehet.
2. Nyomja meg a „Névsor importálása” gombot, és nyisson meg egy táblázatot,
   vagy illessze be a neveket. Nyomtassa ki az új tagok belépőcéduláit.
3. Indítsa el az első fordulót. A bajnokság neve alatti színes sor mindig
   megmondja, mi következik, a gombja pedig el is végzi.
4. Az ülésrendet, a tabellát és az okleveleket a „Nyomtatás vagy exportálás”
   gombbal készítheti el.

A játékosok telefonon is követhetik a tabellát, és ott írhatják be a fatáblás
játszmák eredményét. Ehhez előbb kapcsolja be a Klub és szerver oldalon a
weboldalakat. Ezután a bajnokság „Telefonok” gombjával teheti nyilvánossá a
bajnokságot, és nyomtathatja ki a játékosok céduláit. Ha a Klub és szerver
oldalon beállítja a levélküldést, a klub levélben is értesíti a tagokat a
fordulókról és a bírói döntésekről.


HA A JÁTÉKOSOK NEM ÉRIK EL A KLUBOT

- Minden gép ugyanazon a hálózaton van? A vendég-wifi gyakran elzárja
  egymástól a gépeket.
- A Klub és szerver oldalon nyomja meg „A gép ellenőrzése” gombot. Megnevezi
  a hibákat és a teendőket. Ha elakad, nyomja meg ott a „Jelentés mentése”
  gombot, és küldje el a fájlt annak, aki segít Önnek.
- Ha a szerver gépén más gyártó tűzfala fut, engedélyezze benne a
  sakk-server.exe programot.


A Sakkok szabad szoftver. A licence és a felhasznált programkönyvtáraké a
licences mappában olvasható.
