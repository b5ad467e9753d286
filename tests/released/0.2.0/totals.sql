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
INSERT INTO "totals" VALUES('12x12-24-tricky',13,1);
INSERT INTO "totals" VALUES('9x9-10-noguess',1,1);
INSERT INTO "totals" VALUES('9x9-10-safe',1,2);
INSERT INTO "totals" VALUES('9x9-10-tricky',0,1);
COMMIT;
