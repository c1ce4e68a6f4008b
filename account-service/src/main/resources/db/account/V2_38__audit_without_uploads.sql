-- The log is read without uploads of blobs, which are most of it.
create index on audit_entry (at, position) where route not like '/admin/v1/blobs/%';
