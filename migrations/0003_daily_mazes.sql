CREATE TABLE `daily_mazes` (
	`date` text PRIMARY KEY NOT NULL,
	`sent` text NOT NULL,
	`heat` text
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `__new_erased_claims` (
	`date` text NOT NULL,
	`player` text NOT NULL,
	`mode` text DEFAULT 'daily' NOT NULL,
	PRIMARY KEY(`date`, `player`, `mode`)
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO `__new_erased_claims` (`date`, `player`) SELECT `date`, `player` FROM `erased_claims`;
--> statement-breakpoint
DROP TABLE `erased_claims`;
--> statement-breakpoint
ALTER TABLE `__new_erased_claims` RENAME TO `erased_claims`;
