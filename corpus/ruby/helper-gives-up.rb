require "openai"

CLIENT = OpenAI::Client.new

def review(cause, n)
  raise cause if n >= 4
end

def mention(cause, n)
  raise ArgumentError, "nothing to mention" if cause.nil?

  warn "still failing: #{cause}" if n >= 4
end

def title(parameters)
  n = 0
  begin
    CLIENT.chat(parameters: parameters) # expect: info
  rescue Faraday::Error => e
    n += 1
    review(e, n)
    retry
  end
end

def summary(parameters)
  n = 0
  begin
    CLIENT.chat(parameters: parameters) # expect: warning
  rescue Faraday::Error => e
    n += 1
    mention(e, n)
    retry
  end
end
