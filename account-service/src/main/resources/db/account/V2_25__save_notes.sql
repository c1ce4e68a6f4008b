-- What a restore or a repair did. Versions from before this column say it in their label.
alter table save add note text;
