-- Finds the names in use that differ from a given one only in case or in a plural's s.
create index on balance (rtrim(lower(item), 's'), item);
