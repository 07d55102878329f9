#import <Cocoa/Cocoa.h>
#include "_cgo_export.h"

// AppKit turns the open-documents event into this call on the application's delegate. That is GLFW's, which lacks the method
// and whose class is private, so it inherits it from here.
@interface NSObject (OpenDocuments)
- (void)application:(NSApplication *)application openURLs:(NSArray<NSURL *> *)urls;
@end

@implementation NSObject (OpenDocuments)
- (void)application:(NSApplication *)application openURLs:(NSArray<NSURL *> *)urls {
	char **names = calloc(urls.count, sizeof *names);
	int count = 0;
	for (NSURL *url in urls) {
		if (url.isFileURL) names[count++] = (char *)url.path.fileSystemRepresentation;
	}
	finderOpen(names, count);
	free(names);
}
@end

// AppKit would also send the command line's arguments as files to open. The value must be a string.
void finder_ignore_arguments(void) {
	@autoreleasepool {
		[NSUserDefaults.standardUserDefaults registerDefaults:@{@"NSTreatUnknownArgumentsAsOpen" : @"NO"}];
	}
}
