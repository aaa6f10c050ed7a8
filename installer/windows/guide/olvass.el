SAKKOK: Nagy Sándor négyszemélyes sakkjátékai (QUAD, DUAL, STAR, PAIR)
======================================================================

(In English: readme.txt)


HA JÁTSZANI SZERETNE

1. Indítsa el a Sakkokat az asztalról vagy a Start menüből.
2. A számítógép ellen azonnal játszhat: ehhez nem kell klub.
3. A klubban meghívóval lehet játszani. Ez egy sakk:// kezdetű sor, a
   versenybírótól kapja. Kattintson rá, vagy másolja be a programba. Első
   alkalommal válassza az „Először jár itt?” lehetőséget, írja be a céduláról
   a belépési nevét és az egyszeri kódot, majd válasszon jelszót.
4. Lépni úgy lehet, hogy a bábut a helyére húzza, vagy előbb a bábura,
   aztán a célmezőre kattint.

A szabályokat a program súgójában találja. A mentett játszmák (.sakk) dupla
kattintásra megnyílnak.


HA ÖN VEZETI A KLUBOT

1. Egyetlen gépen futtassa az NSAKK.EXE-t úgy, hogy a Klubszervert is
   bejelöli. A többi gépre elég a Játékos.
2. A telepítés végén megnyílik a Sakkok. Hozza létre a rendszergazdát,
   majd adja tovább a játékosoknak a meghívót.
3. Ha ez elmaradt, vagy újra kell a meghívó: Start menü, Sakkok, Klubmeghívó.

A szerver a Windowszal együtt indul, ablaka nincs. Amíg bárki csatlakozik,
nem hagyja magától elaludni a gépet. A laptopot dugja be, és ne csukja le.

Minden klubest után nyomja meg a Klub és szerver oldalon a „Másolat mentése”
gombot, és tegye a fájlt pendrive-ra. Új gépen az első indításkor válassza a
„Visszaállítás másolatból” lehetőséget.

A klub adatai a C:\ProgramData\Sakkok mappában vannak. Frissítéskor
megmaradnak, és eltávolításkor is, hacsak nem kéri a törlésüket.
Frissítéshez futtassa az új NSAKK.EXE-t, lehetőleg két forduló között.


HA A JÁTÉKOSOK NEM ÉRIK EL A KLUBOT

- Minden gép ugyanazon a hálózaton van? A vendég-wifi gyakran elzárja
  egymástól a gépeket.
- A Klub és szerver oldalon nyomja meg „A gép ellenőrzése” gombot. Megnevezi
  a hibákat és a teendőket, és jelentést is ment annak, aki segít Önnek.
- Más gyártó tűzfalában engedélyezze a sakk-server.exe programot.


A Sakkok szabad szoftver. A licence és a felhasznált programkönyvtáraké a
licences mappában olvasható.
