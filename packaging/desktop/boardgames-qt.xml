<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-boardgames-qt">
    <comment>Saved board game</comment>
    <comment xml:lang="ja">ボードゲームの対局記録</comment>
    <sub-class-of type="application/json"/>
    <icon name="boardgames-qt"/>
    <glob pattern="*.bgq"/>
  </mime-type>
  <mime-type type="application/x-boardgames-qt-pack">
    <comment>Board game pack</comment>
    <comment xml:lang="ja">ボードゲームのパック</comment>
    <sub-class-of type="application/zip"/>
    <icon name="boardgames-qt"/>
    <glob pattern="*.bgpack"/>
  </mime-type>
</mime-info>
