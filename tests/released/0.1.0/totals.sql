BEGIN TRANSACTION;
CREATE TABLE surefoot_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT surefoot_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "surefoot_version" VALUES('1');
CREATE TABLE totals (
	level TEXT NOT NULL, 
	seconds INTEGER NOT NULL, 
	wins BIGINT NOT NULL, 
	PRIMARY KEY (level, seconds)
)
 WITHOUT ROWID

;
INSERT INTO "totals" VALUES('9x9-10-noguess',1,1);
INSERT INTO "totals" VALUES('9x9-10-safe',1,1);
INSERT INTO "totals" VALUES('9x9-10-safe',12,1);
INSERT INTO "totals" VALUES('9x9-10-safe',900,3);
COMMIT;
